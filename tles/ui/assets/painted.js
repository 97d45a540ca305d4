// Says when the page's text is on the screen, in its own fonts.
export default function ({ setTriggerValue }) {
  const frame = () => new Promise(requestAnimationFrame)
  let wanted = true
  frame().then(() => document.fonts.ready).then(frame).then(frame).then(() => {
    if (wanted) setTriggerValue("painted", true)
  })
  return () => { wanted = false }
}
