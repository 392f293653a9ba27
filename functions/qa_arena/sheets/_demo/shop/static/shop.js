for (const form of document.querySelectorAll("form[data-confirm]")) {
  form.addEventListener("submit", (event) => {
    const agreed = confirm(form.dataset.confirm);
    if (!agreed && !("regardless" in form.dataset)) event.preventDefault();
  });
}

for (const select of document.querySelectorAll("select[data-submits]")) {
  select.addEventListener("change", () => select.form.requestSubmit());
}

for (const button of document.querySelectorAll("button[data-prints]")) {
  button.addEventListener("click", () => print());
}
