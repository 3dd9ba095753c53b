module.exports = new Proxy({}, {
  get(_, name) {
    if (name !== '__esModule') throw new Error(`undici is left out of clr's bundle, so ${String(name)} cannot be used`)
  },
})
