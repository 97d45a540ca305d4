// The text of marked.py. It is one tab stop; the arrow keys go from mention to mention.
const MOVES = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }

function markOf({ start, words, value, colour, classes }) {
  const mark = document.createElement("mark")
  Object.assign(mark, { textContent: words, className: classes, role: "button" })
  mark.ariaLabel = `${words}: ${value}`
  Object.assign(mark.dataset, { start, value })
  mark.style.setProperty("--step", colour)
  return mark
}

export default function ({ parentElement, data, setTriggerValue }) {
  let root = parentElement.querySelector(".tles-document")
  if (!root) {
    root = parentElement.appendChild(document.createElement("div"))
    Object.assign(root, { className: "tles-document", role: "group", ariaLabel: "The document" })
  }
  const hadFocus = root.contains(document.activeElement)
  const pieces = JSON.stringify(data.pieces)
  if (root.pieces !== pieces) {
    root.replaceChildren(...data.pieces.map(piece => (typeof piece === "string" ? piece : markOf(piece))))
  }
  if (root.page !== data.page) root.scrollTop = 0
  Object.assign(root, { pieces, page: data.page })

  const marks = [...root.querySelectorAll("mark")]
  const show = (picked, focus) => {
    for (const mark of marks) {
      mark.ariaPressed = mark === picked
      mark.tabIndex = mark === picked ? 0 : -1
    }
    if (!picked) return
    if (focus) picked.focus({ preventScroll: true })
    const top = picked.offsetTop - root.scrollTop
    if (top < 0 || top > root.clientHeight - 24) root.scrollTop = picked.offsetTop - root.clientHeight / 3
  }
  const pick = mark => {
    if (!mark) return
    show(mark, true)
    root.awaited = { start: Number(mark.dataset.start), until: Date.now() + 2000 }
    setTriggerValue("pick", root.awaited.start)
  }
  // The reply to an earlier key press must not take the focus back.
  if (root.awaited?.start === data.picked || root.awaited?.until < Date.now()) root.awaited = null
  const start = hadFocus && root.awaited ? root.awaited.start : data.picked
  show(marks.find(mark => Number(mark.dataset.start) === start), hadFocus)

  root.onclick = ({ target }) => pick(target.closest("mark"))
  root.onkeydown = event => {
    const move = ["Enter", " "].includes(event.key) ? 0 : MOVES[event.key]
    if (move === undefined || event.altKey || event.metaKey || !marks.includes(event.target)) return
    event.preventDefault()
    pick(marks[marks.indexOf(event.target) + move])
  }
}
