// A transparent textarea lies over a coloured copy of its own text.
const PAUSE_MS = 450
const TOKEN = /"(?:[^"\\\n]|\\.)*"(\s*:)?|[{}[\]]|\n *|[^"{}[\]\n]+|"/g

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text })
}

function paint(copy, text, colours) {
  const pieces = document.createDocumentFragment()
  let target = pieces, depth = 0, steps = 0, inSteps = false
  for (const [token, colon] of text.matchAll(TOKEN)) {
    if (colon && depth === 1) inSteps = token.startsWith('"steps"')
    if (token === "{" && depth === 2 && inSteps) {
      target = pieces.appendChild(element("mark", `tles-c${(steps++ % colours) + 1}`))
      target.dataset.step = steps
    }
    // The indent of a step's next line is not coloured.
    if (token[0] === "\n" && target !== pieces) {
      pieces.append(token, (target = target.cloneNode()))
      continue
    }
    if (token === "{" || token === "[") depth++
    target.append(colon ? element("span", "tles-key", token) : token)
    if (token === "}" || token === "]") depth--
    if (depth <= 2 && token === "}") target = pieces
  }
  copy.replaceChildren(pieces, "\n")
}

export default function ({ parentElement, data, setStateValue }) {
  let root = parentElement.querySelector(".tles-editor")
  if (!root) {
    root = parentElement.appendChild(element("div", "tles-editor"))
    const sheet = root.appendChild(element("div", ""))
    sheet.append(element("div", "tles-copy"), element("textarea", ""))
    sheet.firstChild.ariaHidden = "true"
    Object.assign(sheet.lastChild, { ariaLabel: data.label, spellcheck: false })
  }
  const [copy, input] = root.firstChild.children
  root.style.maxHeight = `${data.height}px`
  // One character past the limit gets through, so that the reader can say why it refuses.
  input.maxLength = data.limit + 1
  if (root.base !== data.base) {
    clearTimeout(root.timer)
    root.base = data.base
    root.sent = input.value = data.text
  }
  const send = () => {
    clearTimeout(root.timer)
    if (root.sent === input.value) return
    root.sent = input.value
    setStateValue("edit", { base: root.base, text: input.value })
  }
  input.onblur = send
  input.oninput = () => {
    paint(copy, input.value, data.colours)
    clearTimeout(root.timer)
    root.timer = setTimeout(send, PAUSE_MS)
  }
  paint(copy, input.value, data.colours)
  return () => clearTimeout(root.timer)
}
