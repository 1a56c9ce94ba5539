// unpack returns the bytes that Go packed and wrote in Ascii85. See pack.go.
function unpack(text) {
  const digits = new TextEncoder().encode(text.replaceAll("z", "!!!!!").replaceAll("~", "<") + "uuuu");
  const input = new DataView(new ArrayBuffer(digits.length));
  for (let i = 0; 5 * i + 5 <= digits.length; i++) {
    let word = 0;
    for (let j = 5 * i; j < 5 * i + 5; j++) word = word * 85 + digits[j] - 33;
    input.setUint32(4 * i, word);
  }

  const [LITERAL, NEW_MATCH] = [0, 2];
  // Each is the first of 256 trees in the model. NUMBERS is the first of three such groups.
  const [KIND_BY_HISTORY, KIND_BY_LAST, BYTE_BY_LAST, BYTE_BY_EXPECTED, LENGTH_BY_HISTORY, DISTANCE_BY_LENGTH, NUMBERS] = [0, 256, 512, 768, 1024, 1280, 1536];
  const model = new Int16Array((NUMBERS + 3 * 256) * 256);
  // The low and high ends of the range, the code within it, and the place in the input.
  // They are signed because JavaScript is faster so.
  const state = Int32Array.of(0, -1, input.getInt32(4), 8);

  function symbol(a, b, n) {
    let low = state[0], high = state[1], code = state[2], node = 1;
    for (let i = 0; i < n; i++) {
      const x = (a << 8) + node, y = (b << 8) + node;
      const p = (model[x] + model[y] + 65536) >> 1, range = (high - low) | 0;
      const middle = (low + Math.imul(range >>> 16, p) + (Math.imul(range & 0xffff, p) >>> 16)) | 0;
      const bit = code >>> 0 <= middle >>> 0 ? 1 : 0, target = bit ? 32700 : -32700;
      if (bit) high = middle;
      else low = (middle + 1) | 0;
      model[x] += (target - model[x]) >> 5;
      model[y] += (target - model[y]) >> 5;
      while ((low ^ high) >>> 24 === 0) {
        low <<= 8;
        high = (high << 8) | 0xff;
        code = (code << 8) | input.getUint8(state[3]++);
      }
      node = (node << 1) | bit;
    }
    state[0] = low;
    state[1] = high;
    state[2] = code;
    return node - (1 << n);
  }

  function number(trees, context) {
    const size = symbol(trees, context, 5);
    let value = 1;
    for (let left = size, t = trees + size; left > 0; left -= 6, t += 32) {
      const n = Math.min(left, 6);
      value = (value << n) | symbol(t, t, n);
    }
    return value;
  }

  const data = new Uint8Array(input.getUint32(0));
  for (let at = 0, history = 0, last = 0, distance = 1; at < data.length; last = data[at - 1]) {
    const kind = symbol(KIND_BY_HISTORY + history, KIND_BY_LAST + last, 2);
    history = ((history << 2) | kind) & 0xff;
    if (kind === LITERAL) {
      data[at] = symbol(BYTE_BY_LAST + last, BYTE_BY_EXPECTED + (at > 0 ? data[at - distance] : 0), 8);
      at++;
    } else {
      const length = number(NUMBERS + 256 * kind, LENGTH_BY_HISTORY + history);
      if (kind === NEW_MATCH) distance = number(NUMBERS, DISTANCE_BY_LENGTH + Math.min(length, 255));
      for (const end = at + length; at < end; at++) data[at] = data[at - distance];
    }
  }
  return data;
}
