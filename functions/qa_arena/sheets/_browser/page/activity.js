// What the page has set in motion: requests, timers, frames and animations.
/* exported activity */

const activity = (() => {
  const REPEATS = 4; // a timer that is set again this often, with nobody acting, goes on for ever
  const [realTimeout, realFrame] = [setTimeout.bind(window), requestAnimationFrame.bind(window)];
  const [timers, intervals, frames] = [new Map(), new Map(), new Set()];
  const [timesFired, endless, requests, sockets] = [new Map(), new Set(), new Set(), new Set()];
  const urls = new WeakMap();
  const loading = { url: "", isOverdue: false };
  let isHeeded = () => true;
  let framesInARow = 0;
  let tabsAsked = 0;

  function wrap(owner, name, around) {
    const real = owner[name];
    owner[name] = function (...given) {
      return around((...own) => real.apply(this, own.length ? own : given), given, this);
    };
  }

  function track(promise, url) {
    const request = { url: String(url), isOverdue: false };
    requests.add(request);
    return promise.finally(() => requests.delete(request));
  }

  wrap(window, "setTimeout", (call, [work, delay, ...rest]) => {
    if (typeof work !== "function") return call();
    const site = `${delay} ${new Error().stack}`;
    const id = call(
      (...given) => {
        timers.delete(id);
        timesFired.set(site, (timesFired.get(site) ?? 0) + 1);
        if (timesFired.get(site) >= REPEATS) endless.add(site);
        work(...given);
      },
      delay,
      ...rest,
    );
    timers.set(id, { site, delay: Number(delay) || 0 });
    return id;
  });
  wrap(window, "setInterval", (call, [, delay]) => {
    const id = call();
    intervals.set(id, Number(delay) || 0);
    return id;
  });
  for (const name of ["clearTimeout", "clearInterval"]) {
    wrap(window, name, (call, [id]) => {
      timers.delete(id);
      intervals.delete(id);
      return call();
    });
  }
  wrap(window, "requestAnimationFrame", (call, [work]) => {
    const id = call((time) => {
      frames.delete(id);
      framesInARow += 1;
      work(time);
    });
    frames.add(id);
    return id;
  });
  wrap(window, "cancelAnimationFrame", (call, [id]) => {
    frames.delete(id);
    return call();
  });
  wrap(window, "fetch", (call, [to]) => track(call(), to?.url ?? to));
  for (const name of ["json", "text", "blob", "arrayBuffer", "formData"]) {
    wrap(Response.prototype, name, (call, _, response) => track(call(), response.url));
  }
  wrap(XMLHttpRequest.prototype, "open", (call, [, url], request) => {
    urls.set(request, url);
    return call();
  });
  wrap(XMLHttpRequest.prototype, "send", (call, _, request) => {
    call();
    if (request.readyState === XMLHttpRequest.DONE) return;
    track(new Promise((done) => request.addEventListener("loadend", done)), urls.get(request));
  });
  for (const name of ["WebSocket", "EventSource", "Worker"]) {
    window[name] = new Proxy(window[name], {
      construct(...given) {
        const socket = Reflect.construct(...given);
        sockets.add(socket);
        socket.addEventListener("close", () => sockets.delete(socket));
        return socket;
      },
    });
  }
  wrap(window, "open", (call, [, target]) => {
    tabsAsked += /^_(self|top|parent)$/.test(target) ? 0 : 1;
    return call();
  });
  for (const name of ["click", "submit"]) {
    addEventListener(name, (event) => {
      const tag = name === "click" ? "a" : "form";
      const source = event.composedPath().find((one) => one.localName === tag);
      tabsAsked += source?.target === "_blank" && !event.defaultPrevented ? 1 : 0;
    });
  }
  for (const name of ["pointerdown", "keydown", "input"]) {
    const anew = () => {
      timesFired.clear();
      framesInARow = 0;
    };
    addEventListener(name, anew, true);
  }

  const reveals = (animation) =>
    animation.effect
      ?.getKeyframes()
      .some((frame) => Object.keys(frame).some((key) => /opacity|visib|height|transf/i.test(key)));
  const animations = (horizon) =>
    document
      .getAnimations()
      .filter((one) => one.playState === "running" && reveals(one))
      .filter((one) => one.effect.getComputedTiming().endTime <= horizon);
  const timersWithin = (horizon) => [...timers.values()].filter(({ delay }) => delay <= horizon);

  return {
    isAnimating: (horizon) => animations(horizon).length > 0,
    // Something that will end is under way. Timers longer than the horizon are not waited for.
    isBusy: (horizon) =>
      (document.readyState !== "complete" && isHeeded(loading)) ||
      [...requests].some(isHeeded) ||
      (frames.size > 0 && framesInARow < REPEATS) ||
      timersWithin(horizon).some(({ site }) => !endless.has(site)) ||
      animations(horizon).length > 0,
    // Something with no known end may change the page at any time.
    isLive: (horizon) =>
      sockets.size + requests.size + frames.size + timersWithin(horizon).length > 0 ||
      [...intervals.values()].some((delay) => delay <= horizon),
    // A request that has had its time holds up no further step, but the page is not settled.
    stopWaitingForRequests() {
      for (const request of [loading, ...requests]) request.isOverdue = true;
    },
    heed(noise, overdueToo) {
      isHeeded = ({ url, isOverdue }) =>
        (overdueToo || !isOverdue) && !noise.some((words) => url.includes(words));
    },
    takeTabsAsked: () => [tabsAsked, (tabsAsked = 0)][0],
    later: (work, delay) => realTimeout(work, delay),
    nextFrame: (work) => realFrame(work),
  };
})();
