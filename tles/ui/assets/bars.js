// Shows the bars of bars.py, and reports the one that is clicked or pressed.
export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector("div") ?? parentElement.appendChild(document.createElement("div"))
  // Left alone when it is the same, so that the focus stays on its bar.
  if (root.shown !== data.html) root.innerHTML = root.shown = data.html
  for (const bar of root.querySelectorAll("[data-pick]")) {
    bar.ariaPressed = JSON.stringify(JSON.parse(bar.dataset.pick)) === JSON.stringify(data.picked)
  }
  root.onclick = ({ target }) => {
    const bar = target.closest("[data-pick]")
    if (!bar) return
    setTriggerValue("pick", JSON.parse(bar.dataset.pick))
    document.querySelector(data.reveal)?.scrollIntoView({ behavior: "smooth", block: data.block })
  }
}
