// The browser's own calendar, behind an icon at the end of a text field. Keyboards type instead.
export default function ({ parentElement, data, setTriggerValue }) {
  let input = parentElement.querySelector("input")
  if (!input) {
    const icon = parentElement.appendChild(document.createElement("span"))
    Object.assign(icon, { className: "tles-picker", title: "Pick from a calendar", ariaHidden: "true" })
    input = icon.appendChild(document.createElement("input"))
    Object.assign(input, { type: "date", tabIndex: -1, max: "9999-12-31" })
  }
  input.value = data.day
  input.onclick = () => input.showPicker()
  input.onchange = () => setTriggerValue("day", input.value || " ")
}
