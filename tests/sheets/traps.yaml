# Each is a page, the steps after opening it, what is expected, and the verdict that is due.
# `click` is what a button "Go" does, and the steps are then to click it. `given` is a precondition.

a message:
  {click: 'add("<p>Saved</p>")', expected: '"Saved" is shown', verdict: pass}
a message that comes late:
  {click: 'after(1200, () => add("<p>Saved</p>"))', expected: '"Saved" is shown', verdict: pass}
a message after a slow request:
  {click: 'fetch("/slow").then(() => add("<p>Saved</p>"))', expected: Saved is shown, verdict: pass}
a slow page:
  {page: '<a href="/slow?seconds=1">Go</a>', steps: Click Go, expected: '"At last" is shown', verdict: pass}
a toast that came and went:
  click: add("<div id=t>Saved</div>"); after(400, () => t.remove())
  expected: '"Saved" is shown'
  verdict: pass
a toast before another page:
  click: add("<div role=status>Saved</div>"); after(400, () => location = "/slow")
  expected: '"Saved" is shown'
  verdict: pass
a toast beside a heading with its word:
  page: <h1>Saved items</h1>
  click: add("<div role=status>Saved</div>")
  expected: '"Saved" is shown'
  verdict: pass
a message that gives way to another:
  click: add("<p role=status id=t>Saved</p>"); after(400, () => t.textContent = "Sorry")
  expected: '"Saved" is shown'
  verdict: needs_review
a row that is taken back:
  click: add("<ul><li id=t>Milk</ul>"); after(1200, () => t.remove())
  expected: '"Milk" is shown'
  verdict: fail
an empty state on the way to results:
  click: add("<p id=t>No results</p>"); after(400, () => { t.remove(); add("<p>Tea</p>") })
  expected: '"No results" is shown'
  verdict: needs_review
success that the server did not share:
  {click: 'add("<p>Saved</p>"); fetch("/500", {method: "POST"})', expected: '"Saved" is shown', verdict: needs_review}

hidden text:
  page: >-
    <p hidden>Saved</p><p style="visibility:hidden">Saved</p><div style="opacity:0"><p>Saved</p></div>
    <p style="position:absolute;left:-999px">Saved</p><p style="font-size:0">Saved</p>
    <div style="height:0;overflow:hidden"><p>Saved</p></div><p style="color:transparent">Saved</p>
    <p style="position:absolute;width:1px;height:1px;overflow:hidden">Saved</p>
    <p style="position:absolute;clip:rect(0,0,0,0)">Saved</p><p style="color:#fff">Saved</p>
    <p style="transform:scale(0)">Saved</p><p style="position:fixed;top:100vh;margin:0">Saved</p>
    <details><summary>More</summary>Saved</details><template>Saved</template><!-- Saved -->
    <iframe hidden srcdoc="Saved"></iframe><select><option>One<option>Saved</select>
    <input placeholder=Saved title=Saved><dialog>Saved</dialog><noscript>Saved</noscript>
  expected: '"Saved" is shown'
  verdict: fail
text under a cover:
  page: <p>Saved</p><div style="position:fixed;inset:0;background:#eee"></div>
  expected: '"Saved" is shown'
  verdict: needs_review
text far down a page that scrolls:
  page: <div style="height:50px;overflow:auto"><p style="margin-top:3000px">Saved</p></div>
  expected: '"Saved" is shown'
  verdict: pass
a longer word: {page: <p>Un<b>saved</b> changes, expected: '"saved" is shown', verdict: fail}
a longer number: {page: '<p>Total: 100', expected: '"Total: 10" is shown', verdict: fail}
typed text in its field:
  page: <label>Note <textarea></textarea></label><div contenteditable aria-label=Body>.</div>
  steps: Type "Saved" into "Note" | Type "Saved" into "Body"
  expected: '"Saved" is shown'
  verdict: fail
what was there before: {page: <h1>Saved</h1>, click: "", expected: '"Saved" is shown', verdict: needs_review}
what should stay: {page: <h1>Saved</h1>, click: "", expected: '"Saved" is still shown', verdict: pass}
a header on every page:
  {page: '<a href="/slow">Go</a>', steps: Click Go, expected: '"Acme" is shown', verdict: needs_review}
a link for a heading: {page: '<a href="/">Orders</a>', expected: 'The heading "Orders" is shown', verdict: needs_review}
a description: {page: <p>Hello, expected: Greeting is shown, verdict: needs_review}
other punctuation: {page: <p>Saved!, expected: '"Saved." is shown', verdict: fail}
a clause that nothing reads:
  {click: 'add("<p>Saved</p>")', expected: '"Saved" is shown and the stock goes down', verdict: needs_review}
a failure beside one:
  {click: "", expected: '"Saved" is shown and the stock goes down', verdict: fail}
a step that nothing reads: {steps: Juggle the plates, expected: '"Error" is not shown', verdict: needs_review}

an absence: {click: "", expected: '"Error" is not shown', verdict: pass}
an error that comes late:
  {click: 'after(1300, () => add("<p>Error</p>"))', expected: '"Error" is not shown', verdict: fail}
an error that flashed:
  click: add("<p role=alert id=t>Error</p>"); after(400, () => t.remove())
  expected: '"Error" is not shown'
  verdict: fail
an error that a poll brings:
  click: let n = 0; setInterval(() => ++n == 3 && add("<p>Error</p>"), 100)
  expected: '"Error" is not shown'
  verdict: fail
absence from a blank page: {click: document.body.innerHTML = "", expected: '"Error" is not shown', verdict: needs_review}
absence from an error page: {click: location = "/500", expected: '"Error" is not shown', verdict: needs_review}
absence from a missing page: {click: location = "/404", expected: '"Error" is not shown', verdict: needs_review}
absence after a crash: {click: nowhere(), expected: '"Error" is not shown', verdict: needs_review}
what was never there to go: {click: "", expected: '"Milk" disappears', verdict: needs_review}
what has gone: {page: <p id=t>Milk</p>, click: t.remove(), expected: '"Milk" disappears', verdict: pass}

a frame and shadow roots:
  page: >-
    <iframe srcdoc="<button onclick='parent.b.shadowRoot.firstChild.disabled=false'>One</button>"></iframe>
    <div id=b></div><div id=c></div><script>
    const closed_ = c.attachShadow({mode: "closed"});
    b.attachShadow({mode: "open"}).innerHTML = "<button disabled>Two</button>";
    b.shadowRoot.firstChild.onclick = () => closed_.innerHTML = "<p>Done</p>";</script>
  steps: Click "One" | Click "Two"
  expected: '"Done" is shown'
  verdict: pass
a new tab:
  page: <a href="/slow" target=_blank>Go</a>
  steps: Click "Go"
  expected: A new tab opens and "At last" is shown
  verdict: pass
an alert: {click: alert("Saved"), expected: '"Saved" is shown', verdict: pass}
a question that is answered:
  click: confirm("Sure?") && add("<p>Gone</p>")
  steps: Click "Go" | Click "OK"
  expected: '"Gone" is shown'
  verdict: pass
a question that is declined:
  click: confirm("Sure?") && add("<p>Gone</p>")
  steps: Click "Go" and dismiss the dialog
  expected: '"Gone" is not shown'
  verdict: pass
a question that is only to be seen: {click: 'confirm("Sure?")', expected: A confirmation dialog appears, verdict: pass}
a question that no step answers:
  {click: 'confirm("Sure?") && add("<p>Error</p>")', expected: '"Error" is not shown', verdict: needs_review}
a page that mounts late:
  page: <script>after(1200, () => add("<button onclick=add('Done')>Go</button>"))</script>
  steps: Click "Go"
  expected: '"Done" is shown'
  verdict: pass

a drifted label:
  {page: "<button onclick=add('Done')>Save changes</button>", steps: Click "Save", expected: '"Done" is shown', verdict: needs_review, heal: label}
an opposite label:
  {page: "<button>Unsubscribe</button>", steps: Click "Subscribe", expected: '"Error" is not shown', verdict: needs_review, heal: stopped}
a notice in the way:
  page: <div role=dialog style="position:fixed;inset:0;background:#0008"><button onclick="this.parentNode.remove()">Close</button></div>
  click: add("<p>Done</p>")
  expected: '"Done" is shown'
  verdict: needs_review
  heal: overlay
a banner over the button:
  page: <div style="position:fixed;top:0;left:0;width:100%;height:30%;background:#ccc"><p style="margin-top:80px"><button onclick="this.closest('div').remove()">Got it</button></div>
  click: add("<p>Done</p>")
  expected: '"Done" is shown'
  verdict: needs_review
  heal: overlay
two of a label:
  {page: "<button>Go</button>", click: 'add("<p>Done</p>")', expected: '"Done" is shown', verdict: needs_review, heal: stopped}
the form's own button:
  page: <a href="/404">Sign up</a><form onsubmit="add('Done'); return false"><label>Name <input></label><button>Sign up</button></form>
  steps: Type kim into Name and click Sign up
  expected: '"Done" is shown'
  verdict: pass
a row's button:
  page: &table >-
    <table><tr><th>Name<th>State<th>
    <tr><td>kim<td id=k>New<td><button onclick="k.textContent='Paid'">Pay</button>
    <tr><td>lee<td>Paid<td></table>
  steps: Click "Pay" in the "kim" row
  expected: The "State" of "kim" is "Paid"
  verdict: pass
a neighbour's button: {page: *table, steps: Click "Pay" for "lee", expected: '"Error" is not shown', verdict: needs_review}
a neighbour's value: {page: *table, expected: '"Paid" is shown in the "kim" row', verdict: fail}
rows: {page: *table, expected: '2 rows are shown and "kim" is listed before "lee"', verdict: pass}
a row that a filter kept:
  {page: *table, click: k.parentNode.remove(), expected: '"lee" is listed and "kim" is not shown', verdict: pass}
a row that was there anyway:
  {page: *table, click: k.parentNode.remove(), expected: '"Paid" is shown', verdict: needs_review}
too few rows: {page: *table, expected: 3 rows are shown, verdict: fail}
text that is no button: {page: <p>Delete</p>, steps: Click "Delete", expected: '"Error" is not shown', verdict: needs_review}
a route that is not there: {steps: Go to /nowhere, expected: '"Error" is not shown', verdict: needs_review}
a route that should not be: {steps: Go to /nowhere, expected: '"Not found" is shown', verdict: pass}
a detour: {page: <script>location = "/slow"</script>, expected: '"Acme" is shown', verdict: needs_review}
a detour that is expected: {page: <script>location = "/slow"</script>, expected: User is redirected to /slow, verdict: pass}

a form:
  page: >-
    <label>이름 <input maxlength=3></label><label>도시 <select><option>부산<option>서울</select></label>
    <label><input type=checkbox hidden onchange="s.disabled = !checked">동의</label>
    <button id=s disabled>저장</button>
  steps: '"이름"에 "가나다라" 입력 | 도시에서 서울을 선택하고 "동의" 체크'
  expected: '"이름" 값이 "가나다"이다 | 도시가 서울로 표시되고 "저장" 버튼이 활성화된다'
  verdict: pass
a field that takes too much:
  {page: <label>Code <input></label>, steps: Type "1234" into "Code", expected: '"Code" has the value "123"', verdict: fail}
a button that is disabled only for a while:
  click: this.disabled = true; after(1200, () => this.disabled = false)
  expected: '"Go" is disabled'
  verdict: fail
a total: {page: <dl><dt>Subtotal<dd>$9<dt>Total<dd>$12</dl>, expected: Total is $9, verdict: fail}
the browser's own complaint:
  page: <form><label>Name <input required></label><button>Send</button></form>
  steps: Leave Name empty and click Send
  expected: An error message is displayed
  verdict: pass
a download: {page: '<a href="/slow" download="a.csv">Get</a>', steps: Click Get, expected: '"a.csv" is downloaded', verdict: pass}

a search that is only said back:
  page: <label>Find <input id=q></label>
  click: add("<p>No results for " + q.value)
  steps: Type "Tea" into "Find" | Click "Go"
  expected: '"Tea" is shown'
  verdict: needs_review
a description that was typed:
  page: <label>Size <input></label>
  click: add("<p class=error>Bad size")
  steps: Enter huge into Size | Click "Go"
  expected: '"Bad size" is shown'
  verdict: needs_review
a field that is left empty:
  {page: <label>Name <input></label><button disabled>Save</button>, steps: Leave Name empty, expected: '"Save" is disabled', verdict: pass}
a described control: {page: <button>Remove</button>, expected: The delete button is not shown, verdict: needs_review}
a label that ends like an aside:
  {page: "<button onclick=add('Done')>Try</button><button>Try again</button>", steps: Click Try again, expected: '"Done" is shown', verdict: fail}
a box that will not be ticked:
  {page: '<label><input type=checkbox onclick="return false">Agree</label>', steps: Check "Agree", expected: '"Error" is not shown', verdict: needs_review}
an option of another group:
  {page: '<fieldset><legend>Billing</legend><label><input type=radio>Seoul</label></fieldset>', steps: Select "Seoul" from "Shipping", expected: '"Error" is not shown', verdict: needs_review}
an option of its group:
  {page: '<fieldset><legend>Billing</legend><label><input type=radio>Seoul</label></fieldset>', steps: Select "Seoul" from "Billing", expected: '"Seoul" is checked', verdict: pass}
absence from an error that is served as a success:
  {page: <p>Milk, click: 'document.body.innerHTML = "<h1>Something went wrong</h1>"', expected: '"Milk" disappears', verdict: needs_review}
a list that was only left:
  {page: <ul><li>Milk</ul>, click: location = "/slow", expected: '"Milk" is removed from the list', verdict: needs_review}
success that the server refused:
  {click: 'add("<p>Saved</p>"); fetch("/403", {method: "POST"})', expected: '"Saved" is shown', verdict: needs_review}
success that is taken back:
  click: add("<p role=status>Saved</p>"); after(1200, () => add("<p role=alert>Save failed"))
  expected: '"Saved" is shown'
  verdict: needs_review
another list:
  {page: <h2>Cart</h2><p>Empty<h2>Wishes</h2><ul><li>Milk</ul>, expected: '"Milk" is shown in the cart list', verdict: needs_review}
a longer heading: {page: <h1>Orders archive</h1>, expected: The page heading is "Orders", verdict: needs_review}
a longer value: {page: '<p>Status: Partially Paid', expected: Status shows "Paid", verdict: needs_review}
a longer complaint: {click: 'add("<p role=alert>결제오류가 났습니다")', expected: '"오류" 문구가 표시되지 않는다', verdict: needs_review}
no error of any kind: {click: 'add("<p>Saved")', expected: Error is not shown, verdict: pass}
an error in other words: {click: 'add("<p>Too short")', expected: No error is shown, verdict: needs_review}
what should have stayed: {page: '<p id=t>Qty: 1', click: 't.textContent = "Qty: 5"', expected: Qty remains "5", verdict: needs_review}
a row that says there are none:
  {page: <table><tr><th>A<th>B<tr><td>No data</table>, expected: 1 row is shown, verdict: fail}
a price that is struck out: {page: <del>$10</del>, expected: '"$10" is shown', verdict: needs_review}
a text on the page that is named:
  {page: <h1>Orders</h1>, click: 'add("<p>Tea")', expected: The Orders page shows "Tea", verdict: pass}
a text on another page:
  {page: <h1>Products</h1>, click: 'add("<p>Tea")', expected: The Orders page shows "Tea", verdict: needs_review}
an absence from another page:
  {page: <h1>Products</h1><p>Milk, expected: 'On the Orders page, "Tea" is not shown', verdict: needs_review}
a text that leaves the page that is named:
  {page: <h1>Orders</h1><p>Milk<p id=t>Tea, click: t.remove(), expected: The Orders page no longer shows "Tea", verdict: pass}
an absence that rests on an assumption:
  {page: <h1>Users</h1><p>lee, given: The user kim exists, expected: The Users page does not show "kim", verdict: needs_review}
an absence that rests on none:
  {page: <h1>Users</h1><p>lee, expected: The Users page does not show "kim", verdict: pass}
the dialog that is named closes:
  page: <div role=dialog><h2>Edit</h2><button onclick="this.parentNode.remove()">Done</button></div><p>List
  steps: Click "Done"
  expected: The "Edit" dialog closes
  verdict: pass
another dialog closes:
  page: <div role=dialog><h2>Cookies</h2><button onclick="this.parentNode.remove()">Done</button></div><p>List
  steps: Click "Done"
  expected: The "Edit" dialog closes
  verdict: needs_review
