// Takes over Math.random in a generator. crosscheck/draws/script.hpp says what a script asks for.
"use strict";
const fs = require("fs");

const TOO_MANY_DRAWS = 97;
// A draw is a whole number of its fifteenth digits, so that it can shrink to 0.5.
const HIGH = 1e15 - 1;
const UNIT = 1e14;
const logFile = fs.openSync(".draws", "a");

/** @typedef {{moves: string, cap: number, zero: number, top: number, tape: number[], made: number[]}} Site */

/** @param {string[]} rule @returns {Site} */
function siteOf([, moves, cap, zero, top, ...tape]) {
  return { moves, cap: +cap, zero: +zero, top: +top, tape: tape.map(Number).reverse(), made: [] };
}

/** @param {number} value @param {number} high @returns {number} */
function clamped(value, high) {
  return Math.max(0, Math.min(high, value));
}

/** A hash of the generator's own last few calls. @returns {number} */
function nameOfCaller() {
  const usual = Error.prepareStackTrace;
  Error.prepareStackTrace = (_, calls) => calls;
  const calls = new Error().stack;
  Error.prepareStackTrace = usual;
  const own = calls.filter((call) => !/^node:|^internal\/|(steered_math|host)\.js$/.test(call.getFileName()));
  return own.slice(0, 5).reduce((name, call) => (name * 8191 + call.getLineNumber() * 509 + call.getColumnNumber()) % 2 ** 39, 0);
}

class Run {
  constructor() {
    const [head, otherwise, ...rules] = fs.readFileSync(".script", "utf8").trim().split("\n").map((line) => line.split(" "));
    [this.state, this.drawsLeft, this.patience, this.keepsLog] = head.map(Number);
    this.otherwise = otherwise;
    this.sites = new Map(rules.map((rule) => [+rule[0], siteOf(rule)]));
    // Then it does not matter where a draw is made, and to find that out is most of the cost.
    this.isFree = otherwise[1] === "u" && rules.length === 0 && !this.keepsLog;
  }

  /** 32 bits, by MurmurHash3's last step on a counter. @returns {number} */
  bits() {
    let bits = (this.state = (this.state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }

  /** @param {number} low @param {number} high @returns {number} */
  between(low, high) {
    return low + Math.floor(((this.bits() * 2 ** 20 + (this.bits() >>> 12)) / 2 ** 52) * (high - low + 1));
  }

  /** @param {Site} site @returns {number} */
  move({ moves, cap, zero, top, made }) {
    const move = moves[this.between(0, moves.length - 1)];
    const overdue = Math.max(0, made.length - this.patience);
    if (move === "r" && !overdue && made.length > 0) return made[this.between(0, made.length - 1)];
    if ("urn".includes(move)) return this.between(0, HIGH);
    const step = UNIT / [1, 1, 10, 100][this.between(0, 3)];
    const last = Math.floor(HIGH / step);
    const wanted = move === "m" ? 2 ** this.between(0, Math.floor(Math.log2(last))) : cap;
    const reach = (wanted + 1) * 2 ** Math.min(overdue >> 1, 64) - 1;
    const around = move === "l" ? 0 : clamped(move === "h" ? top : zero, last);
    return step * this.between(move === "s" ? around : clamped(around - reach, last), move === "h" ? around : clamped(around + reach, last));
  }

  /** @returns {number} */
  draw() {
    if (--this.drawsLeft < 0) process.exit(TOO_MANY_DRAWS);
    if (this.isFree) return this.between(0, HIGH);
    const name = nameOfCaller();
    if (!this.sites.has(name)) this.sites.set(name, siteOf(this.otherwise));
    const site = this.sites.get(name);
    const isTaped = site.tape.length > 0;
    const value = isTaped ? clamped(site.tape.pop(), HIGH) : this.move(site);
    if (!isTaped) site.made.push(value);
    if (this.keepsLog) fs.writeSync(logFile, BigInt64Array.from([name, 0, HIGH, UNIT, value], BigInt));
    return value;
  }
}

/** Reads the script for the next run. */
function begin() {
  const run = new Run();
  // A real source never gives 0.
  Math.random = () => Math.max(1, run.draw()) / 1e15;
}

if (fs.statSync(".script").size > 0) begin();
module.exports = { begin };
