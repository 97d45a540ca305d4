// The tab in use holds the cookie, and so does one that is about to reload.
export default function ({ data }) {
  const secure = location.protocol === "https:" ? "; Secure" : ""
  const claim = () => {
    document.cookie = `${data.cookie}${location.port}=${data.name}; Path=/; SameSite=Strict${secure}`
  }
  const listening = new AbortController()
  for (const event of ["focus", "pagehide"]) addEventListener(event, claim, listening)
  claim()
  return () => listening.abort()
}
