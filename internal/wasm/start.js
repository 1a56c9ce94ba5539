// The worker's only message has the packed program, its arguments, and the port that it is to answer.
onmessage = async ({ data: { packed, args }, ports: [port] }) => {
  try {
    const go = new Go();
    go.argv.push(...args);
    globalThis.port = port;
    await go.run((await WebAssembly.instantiate(unpack(packed), go.importObject)).instance);
    throw new Error("the program has ended");
  } catch (error) {
    reportError(error);
  }
};
