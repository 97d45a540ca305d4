// Streamlit does not say that a run follows Back or Forward. So it is told again, at a marked address.
export default function ({ data }) {
  if (data.skipsBare) {
    window.tlesSkipsBare = true
    return () => delete window.tlesSkipsBare
  }
  const page = location.pathname
  const mark = (event) => {
    if (!event.isTrusted || location.pathname !== page) return
    if (window.tlesSkipsBare && !location.search) return history.back()
    const address = new URL(location.href)
    address.searchParams.set("back", "1")
    history.replaceState(history.state, "", address)
    dispatchEvent(new PopStateEvent("popstate"))
  }
  addEventListener("popstate", mark)
  return () => removeEventListener("popstate", mark)
}
