// Loaded into Electron before either app. It prints when the page has drawn what BENCH_USABLE selects.
const { app } = require('electron')

const wait = `new Promise((resolve) => {
  const look = () => document.querySelector(${JSON.stringify(process.env.BENCH_USABLE)}) && requestAnimationFrame(() => setTimeout(() => resolve(Date.now())))
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true })
  look()
})`

app.on('web-contents-created', (_, page) =>
  page.once(
    'dom-ready',
    () => void page.mainFrame.executeJavaScript(wait).then((at) => console.log(`usable ${Number(at)}`)),
  ),
)
