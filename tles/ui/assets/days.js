// Two months of buttons. One tap picks a day, a second stretches it to a range, a third starts again.
const DAY_MS = 864e5
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }

const parse = (iso) => new Date(`${iso}T00:00Z`)
const iso = (date) => date.toISOString().slice(0, 10)
const words = (date, form) => date.toLocaleDateString("en-GB", { timeZone: "UTC", ...form })

function add(parent, tag, fields = {}) {
  return Object.assign(parent.appendChild(document.createElement(tag)), fields)
}

function monthOf(date, later = 0) {
  const first = new Date(date)
  first.setUTCMonth(first.getUTCMonth() + later, 1)
  return first
}

function drawMonth(root, first, weekStart) {
  const month = add(root, "div", { className: "tles-month" })
  add(month, "b", { textContent: words(first, { month: "long", year: "numeric" }) })
  const lead = (first.getUTCDay() + 13 - weekStart) % 7
  for (let place = 0; place < 7; place++) {
    const day = new Date(+first + (place - lead) * DAY_MS)
    add(month, "span", { textContent: words(day, { weekday: "narrow" }), ariaHidden: "true" })
  }
  for (let day = first; day < monthOf(first, 1); day = new Date(+day + DAY_MS)) {
    const ariaLabel = words(day, { day: "numeric", month: "long", year: "numeric" })
    const button = add(month, "button", { textContent: day.getUTCDate(), value: iso(day), ariaLabel })
    if (day === first) button.style.gridColumnStart = lead + 1
  }
}

export default function ({ parentElement, data, setStateValue }) {
  const root = parentElement.querySelector(".tles-days") ?? add(parentElement, "div", { className: "tles-days" })
  const months = root.querySelector("div") ?? add(root, "div")
  const buttons = () => [...months.querySelectorAll("button")]

  function paint() {
    const covers = (day) => root.marks.some(([start, end]) => (start ?? day) <= day && day <= (end ?? day))
    const stop = buttons().find((one) => one.value === root.cursor) ?? buttons()[0]
    for (const button of buttons()) {
      button.ariaPressed = covers(button.value)
      button.ariaCurrent = button.value === data.reference ? "date" : null
      button.tabIndex = button === stop ? 0 : -1
    }
  }
  function show(first) {
    if (first.getUTCFullYear() >= 1 && monthOf(first, 1).getUTCFullYear() <= 9999) root.first = first
    root.first ??= monthOf(parse(data.reference), -1)
    months.replaceChildren()
    for (const later of [0, 1]) drawMonth(months, monthOf(root.first, later), data.weekStart)
    paint()
  }
  const isShown = (day) => buttons().some((one) => one.value === day)

  if (!root.querySelector("nav")) {
    const turning = root.insertBefore(document.createElement("nav"), months)
    for (const [value, textContent] of [[-12, "« Year"], [-1, "‹ Earlier"], [1, "Later ›"], [12, "Year »"]]) {
      add(turning, "button", { value, textContent })
    }
  }
  root.firstChild.onclick = ({ target }) => target.value && show(monthOf(root.first, +target.value))
  months.onclick = ({ target: { value: day } }) => {
    if (!day) return
    const days = [root.from ?? day, day].sort()
    Object.assign(root, { from: root.from ? null : day, cursor: day, tapped: Date.now() })
    root.marks = [...(data.adding ? root.marks : []), days]
    paint()
    setStateValue("picked", { version: data.version, days, at: root.tapped })
  }
  months.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return
    event.preventDefault()
    root.cursor = iso(new Date(+parse(event.target.value) + ARROWS[event.key] * DAY_MS))
    if (!isShown(root.cursor)) show(monthOf(root.first, Math.sign(ARROWS[event.key])))
    paint()
    buttons().find((one) => one.value === root.cursor)?.focus()
  }

  const isNew = root.version !== data.version
  // An answer to an earlier tap must not paint over a later one.
  if (!isNew && root.tapped > data.tapped) return
  const moved = isNew || JSON.stringify(root.marks) !== JSON.stringify(data.marks)
  Object.assign(root, { version: data.version, marks: data.marks, tapped: 0 })
  if (isNew || (data.adding && !root.adding) || (moved && !data.adding)) root.from = null
  root.adding = data.adding
  if (moved) root.cursor = data.marks.at(-1)?.find(Boolean) ?? data.reference
  if (isNew || (moved && !isShown(root.cursor))) show(monthOf(parse(root.cursor)))
  else paint()
}
