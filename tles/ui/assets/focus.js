// With a keyboard, start in the phrase, past the sidebar. On a phone that would cover the answer.
export default function () {
  if (!matchMedia("(pointer: fine)").matches) return
  const tries = setInterval(() => {
    const phrase = document.querySelector(".st-key-phrase input")
    const held = document.activeElement
    if (!phrase) return
    if (held === document.body || held.closest(".st-key-actions")) phrase.focus()
    clearInterval(tries)
  }, 50)
  return () => clearInterval(tries)
}
