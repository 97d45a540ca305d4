// Streamlit does not say that a run follows Back or Forward. So it is told again, at a marked address.
export default function () {
  const page = location.pathname
  const mark = (event) => {
    if (!event.isTrusted || location.pathname !== page) return
    const address = new URL(location.href)
    address.searchParams.set("back", "1")
    history.replaceState(history.state, "", address)
    dispatchEvent(new PopStateEvent("popstate"))
  }
  addEventListener("popstate", mark)
  return () => removeEventListener("popstate", mark)
}
