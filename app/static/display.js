// Display choices, as classes of the page. They belong to the device, and say nothing about who is using it.
// This is not a module, so that it runs before the first paint.

{
  const darkDevice = matchMedia("(prefers-color-scheme: dark)");
  const usual = () => ({ dark: darkDevice.matches, letters: false, contrast: false, dim: true, keys: true });

  const apply = () => {
    for (const [name, otherwise] of Object.entries(usual())) {
      const on = JSON.parse(localStorage.getItem(name)) ?? otherwise;
      document.documentElement.classList.toggle(name, on);
      for (const box of document.querySelectorAll(`[data-preference=${name}]`)) box.checked = on;
    }
  };

  apply();
  darkDevice.addEventListener("change", apply);
  addEventListener("DOMContentLoaded", apply);
  addEventListener("change", ({ target }) => {
    if (!target.dataset.preference) return;
    localStorage.setItem(target.dataset.preference, target.checked);
    apply();
  });
}
