// Preloaded into the tests and the Node processes that they start: any host but loopback is refused.
const net = require("node:net");

const connect = net.Socket.prototype.connect;
net.Socket.prototype.connect = function (...args) {
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  const host = (typeof first === "object" ? first.host : typeof second === "string" && second) || "localhost";
  if (first?.path || /^(localhost|127\.\d+\.\d+\.\d+|\[?::1\]?)$/.test(host))
    return connect.apply(this, args);
  process.nextTick(() => this.destroy(new Error(`Tests may reach only loopback, not ${host}`)));
  return this;
};
