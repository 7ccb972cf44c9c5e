// Runs a JavaScript generator many times in one process. host.hpp has the protocol.
"use strict";
const fs = require("fs");
const Module = require("module");
const { begin } = require("./steered_math.js");

const REQUESTS = 3;
const REPLIES = 4;
const [node, , path, ...ownArguments] = process.argv;
const realExit = process.exit;

class Exit {}

/** @param {string} request @returns {number} */
function run(request) {
  const [last, ...more] = request.split("\0");
  process.argv = [node, path, ...(last ? [...ownArguments.slice(0, -1), last] : ownArguments), ...more];
  for (const name of Object.keys(require.cache)) delete require.cache[name];
  let status = null;
  process.exit = (code = 0) => {
    // A generator that catches our exception cannot be stopped in any other way.
    if (status !== null) realExit(1);
    status = code;
    throw new Exit();
  };
  begin();
  try {
    Module._load(path, null, true);
  } catch (error) {
    if (error instanceof Exit) return status;
    console.error(error);
    return 1;
  }
  return status ?? 0;
}

fs.writeSync(REPLIES, "ready\n");
const buffer = Buffer.alloc(4096);
for (let length; (length = fs.readSync(REQUESTS, buffer)) > 0; ) {
  fs.writeSync(REPLIES, `${(run(buffer.toString("utf8", 0, length - 1)) & 0xff) << 8} 0 0\n`);
}
realExit(0);
