// Runs a program, and records what it does. src/tracer/records.rs has the format.
//
// The arguments are the program's file, the settings as JSON, and the program's own. Node's
// inspector is too slow for a search, so calls are added to a copy of the source, in memory and on
// the same lines. The parser is the one inside Node, so this needs --expose-internals.

"use strict";
(() => {
  const fs = require("fs");
  const Module = require("module");
  const { Writable } = require("stream");
  const { Console } = require("console");
  const { dirname, resolve } = require("path");
  const { pathToFileURL } = require("url");
  const { compileFunction } = require("vm");
  const acorn = require("internal/deps/acorn/acorn/dist/acorn");

  const PATH = resolve(process.argv[2]);
  const SETTINGS = JSON.parse(process.argv[3]);
  const META = { url: pathToFileURL(PATH).href, filename: PATH, dirname: dirname(PATH), main: true };
  const METHODS = new Set("push pop shift unshift splice fill sort reverse copyWithin set add delete clear".split(" "));
  const { writeSync, readSync, readFileSync } = fs;
  const { now } = Date;
  const started = now();

  // Recording

  let records = [];
  let size = 0;
  let isCut = false;
  let ticks = 0;
  let thrown = null;

  function flush() {
    const text = records.join("\n") + "\n";
    writeSync(1, text);
    size += text.length + 5 * records.length;
    records = [];
  }

  function cut() {
    if (!isCut) records.push("K");
    isCut = true;
  }

  function checkLimits() {
    if (records.length) flush();
    const seconds = (now() - started) / 1000;
    if (size > SETTINGS.size || seconds > SETTINGS.seconds / 2) cut();
    if (seconds > SETTINGS.seconds) stop("time");
  }

  function finish(how, line = 0, text = "") {
    records.push(`X\t${how}\t${line}\t${JSON.stringify(Buffer.from(text.slice(0, 500)).toString())}`);
    flush();
    process.reallyExit(0);
  }

  // Ends the run, after recording the calls that were open.
  function stop(how, { calls = stack, line = calls[calls.length - 1].line, text = "" } = {}) {
    cut();
    known = new WeakMap();
    for (const call of calls.slice(-100)) {
      if (call !== stack[0]) call.announce();
      const values = Object.keys(call.values).map((name) => `V\t${call.scope}\t${name}\t${show(call.values[name])}`);
      records.push(...values.slice(0, call.arity), call.line, ...values.slice(call.arity));
    }
    finish(how, line, text);
  }

  let known = new WeakMap();
  let objects = 0;
  let mostItems = SETTINGS.items;

  function contents(value) {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      return ["list", Array.from(Array.prototype.slice.call(value, 0, mostItems))];
    }
    if (value instanceof Set) return ["set", [...value].slice(0, mostItems)];
    if (value instanceof Map) return ["map", [...value].slice(0, mostItems / 2).flat()];
    const fields = Object.entries(Object.getOwnPropertyDescriptors(value)).slice(0, mostItems / 2);
    const data = fields.filter(([, it]) => it.enumerable && "value" in it && typeof it.value !== "function");
    return ["record", data.flatMap(([name, it]) => [name, it.value])];
  }

  function show(value, depth = 0) {
    if (typeof value === "string") return JSON.stringify(value.slice(0, 700));
    if (typeof value === "function" || typeof value === "symbol") return `<${typeof value}>`;
    if (typeof value !== "object" || value === null) return String(value).slice(0, 60);
    if (!known.has(value)) {
      if (depth >= 8 || value === globalThis || value === process || value === fs) return "<object>";
      known.set(value, { name: `#${++objects}` });
      refresh(value, "", depth);
    }
    return known.get(value).name;
  }

  function refresh(value, written, depth = 0) {
    const entry = known.get(value);
    if (!entry || entry.isLarge) return;
    const [kind, items] = contents(value);
    // A table of this size is no board, and would be recorded whole at each change.
    entry.isLarge = items.length >= SETTINGS.items / (kind === "list" ? 1 : 3);
    const text = items.map((item) => "\t" + show(item, depth + 1)).join("");
    if (text !== entry.text || written !== "") records.push(`O\t${entry.name}\t${kind}\t${written}${text}`);
    entry.text = text;
    if (items.length > 100 && !isCut) ticks |= 4095;
  }

  let scopes = 0;
  // By a function's line, how often it was called, or -1 once it has called or changed anything.
  const leaves = [];

  // A call of one of the program's functions, or the top level of its file.
  class Call {
    constructor(name, line) {
      this.name = name;
      this.start = this.line = line;
      this.scope = 0;
      this.values = Object.create(null);
      this.touched = [];
      this.result = undefined;
      this.isQuiet = false;
      this.arity = 0;
    }

    announce() {
      this.scope = ++scopes;
      records.push(`C\t${this.name}\t${this.start}`);
    }

    enter(name, line, arity) {
      const call = new Call(name, line);
      call.arity = arity;
      if (!isCut) {
        leaves[stack[stack.length - 1].start] = -1;
        if (leaves[line] !== -1) leaves[line] = (leaves[line] || 0) + 1;
        call.announce();
      }
      stack.push(call);
      return call;
    }

    // A generator or an async function leaves and rejoins the stack unseen.
    resume() {
      const depth = stack.lastIndexOf(this);
      if (depth < 0) {
        stack.push(this);
        if (!isCut) records.push(`G\t${this.scope}\t${this.line}`);
      }
      while (stack[stack.length - 1] !== this) {
        const { line } = stack.pop();
        if (!isCut) records.push(`Y\t${line}\tundefined`);
      }
    }

    at(line) {
      if (stack[stack.length - 1] !== this) this.resume();
      this.line = line;
      if ((++ticks & 4095) === 0) checkLimits();
      if (isCut) return;
      this.isQuiet = leaves[this.start] > 1000 && size > SETTINGS.size / 3;
      if (!this.isQuiet) records.push(line);
    }

    set(name, value) {
      if (typeof value === "function") return;
      this.values[name] = value;
      if (!isCut && !this.isQuiet) records.push(`V\t${this.scope}\t${name}\t${show(value)}`);
    }

    touch(container) {
      if (!isCut) this.touched.push([container, ""]);
      return container;
    }

    key(index) {
      if (!isCut && Number.isInteger(index)) this.touched[this.touched.length - 1][1] = index;
      return index;
    }

    // An expression that has touched `count` containers has its `result`.
    done(count, result) {
      if (isCut || count === 0) return result;
      leaves[this.start] = -1;
      const touched = this.touched.splice(-count);
      touched.forEach(([container, index], at) => refresh(container, at === 0 ? index : ""));
      return result;
    }

    gives(result) {
      return (this.result = result);
    }

    threw(error) {
      if (thrown && thrown.error === error) return;
      this.resume();
      thrown = { error, calls: [...stack], isRecorded: !isCut };
      if (!isCut) records.push("T");
    }

    leave() {
      this.resume();
      if (!isCut) records.push(`R\t${this.line}\t${show(this.result)}`);
      stack.pop();
    }

    // Calls `entry` with the puzzle, unless the function at `line` has run, or many others have.
    offer(entry, line) {
      if (leaves[line] || scopes > 20) return;
      const hasDots = /["'`]\.["'`]/.test(source);
      const cell = (value) => (hasDots ? String(value || ".") : value);
      const isGrid = Array.isArray(SETTINGS.puzzle);
      const puzzle = isGrid ? SETTINGS.puzzle.map((row) => row.map(cell)) : SETTINGS.puzzle;
      let result = entry(puzzle);
      if (result && typeof result.next === "function") result = [...result];
      [known, mostItems] = [new WeakMap(), Infinity];
      records.push(`E\t${show(isGrid && !Array.isArray(result) ? puzzle : result)}`);
    }
  }

  const stack = [new Call("", 0)];

  // Rewriting

  const isFunction = (node) => /^(Function|ArrowFunction)/.test(node.type);
  const lineOf = (node) => node.loc.start.line;
  const textOf = (node) => source.slice(node.start, node.end);

  function children(node) {
    const nodes = Object.values(node).flat().filter((it) => it && typeof it.type === "string");
    return nodes.sort((a, b) => a.start - b.start || b.end - a.end);
  }

  // The names and the members that a pattern assigns to.
  function targets(node) {
    if (!node) return [];
    if (node.type === "Identifier" || node.type === "MemberExpression") return [node];
    const parts = node.elements || node.properties || node.declarations;
    return (parts || [node.left || node.value || node.argument || node.id || node.expression]).flatMap(targets);
  }

  function declared(node) {
    const own = node.type === "VariableDeclarator" ? targets(node.id) : targets(node.param);
    return [...own, ...children(node).filter((it) => !isFunction(it)).flatMap(declared)];
  }

  function nameOf(node, parent) {
    const id = node.id || parent.id || parent.key || (parent.left && (parent.left.property || parent.left));
    return id && id.name;
  }

  // A scope has the `names` that a function declares, and the variable that holds its `call`.
  function sets(scope, nodes) {
    return nodes.filter((it) => it.type === "Identifier").flatMap(({ name }) => {
      let owner = scope;
      while (owner.outer && !owner.names.has(name)) owner = owner.outer;
      return owner.isInline ? [] : [`${owner.call}.set("${name}",${name})`];
    });
  }

  function splice(node, change) {
    let [text, at] = ["", node.start];
    for (const child of children(node)) {
      if (child.start < at) continue;
      text += source.slice(at, child.start) + change(child);
      at = child.end;
    }
    return text + source.slice(at, node.end);
  }

  function rewriteFunction(node, parent, outer) {
    const name = nameOf(node, parent);
    const parameters = node.params.flatMap(targets);
    const names = new Set([...parameters, ...declared(node.body)].map((it) => it.name));
    // A short callback is part of the line that it stands on.
    const isInline = node.expression && !name;
    const call = isInline ? outer.call : `$call${node.start + 1}`;
    const scope = { outer, names, call, isInline };
    return splice(node, (child) => {
      if (child !== node.body) return textOf(child);
      const body = rewrite(child, node, scope);
      if (isInline) return body;
      const isStrict = !node.expression && child.body.some((it) => it.directive === "use strict");
      const hasThis = node.type !== "ArrowFunctionExpression" && parent.kind !== "constructor" && /\bthis\b/.test(textOf(child));
      const opening = [
        `const ${call}=$call0.enter("${name || "function"}",${lineOf(node)},${parameters.length + hasThis})`,
        ...(hasThis ? [`${call}.set("this",this)`] : []),
        ...sets(scope, parameters),
      ];
      const block = node.expression ? `{${call}.at(${lineOf(child)});return ${call}.gives(${body})}` : body;
      const ending = `catch($error){${call}.threw($error);throw $error}finally{${call}.leave()}`;
      return `{${isStrict ? '"use strict";' : ""}${opening.join(";")};try${block}${ending}}`;
    });
  }

  // What an expression assigns to, or calls a changing method of.
  function changed(node) {
    if (node.type === "AssignmentExpression") return targets(node.left);
    if (node.type === "UpdateExpression") return targets(node.argument);
    if (node.operator === "delete") return node.argument.object ? [node.argument] : [];
    const method = node.type === "CallExpression" && !node.callee.computed && node.callee.property;
    return method && METHODS.has(method.name) ? [node.callee] : [];
  }

  function located(specifier) {
    try {
      const found = Module.createRequire(PATH).resolve(specifier);
      return found === specifier && !found.startsWith("/") ? found : pathToFileURL(found).href;
    } catch {
      return new URL(specifier, META.url).href;
    }
  }

  function rewrite(node, parent, scope) {
    if (isFunction(node)) return rewriteFunction(node, parent, scope);
    const { call } = scope;
    const at = (where) => `${call}.at(${lineOf(where)})`;
    // A module is loaded from its text, which has no place among the files.
    if (node.type === "MetaProperty" && node.meta.name === "import") return `(${JSON.stringify(META)})`;
    if (parent && parent.source === node && node.type === "Literal") return JSON.stringify(located(node.value));
    const changes = changed(node).filter((it) => !it.object || (it.object.type !== "Super" && !textOf(it).includes("?.")));
    const members = changes.filter((it) => it.object);
    members.forEach((member) => (member.isTouched = true));
    const isForEach = /^For(In|Of)/.test(node.type);
    const isLoop = /^(For|While|DoWhile)/.test(node.type);

    const text = splice(node, (child) => {
      const inner = rewrite(child, node, scope);
      if (node.isTouched && child === node.object) return `${call}.touch(${inner})`;
      if (node.isTouched && node.computed) return `${call}.key((${inner}))`;
      if (node.type === "ReturnStatement") return ` ${call}.gives((${inner}))`;
      if (isLoop && child === (node.update || node.test)) return `(${at(child)},${inner})`;
      const isStatement = /(Statement|Declaration)$/.test(child.type) && child !== node.init && child !== node.left;
      if (!isStatement || /^(Export|Labeled)/.test(node.type) || child.directive) return inner;
      const isSilent = /^(Block|Function|Import|Empty|While|Try|Class)/.test(child.type);
      const ticked = isSilent ? inner : `${at(child)};${inner};`;
      if (isLoop) {
        const opening = isForEach ? [at(node), ...sets(scope, targets(node.left))] : node.test || node.update ? [] : [at(node)];
        return `{${[...opening, ticked].join(";")}}`;
      }
      return node.type === "IfStatement" ? `{${ticked}}` : ticked;
    });

    // An empty pattern declares nothing, and may stand wherever a declarator does.
    if (node.type === "VariableDeclarator" && node.init) return `${text},{}=[${sets(scope, targets(node.id))}]`;
    return changes.length ? ` ${call}.done(${[members.length, text, ...sets(scope, changes)]})` : text;
  }

  // The function that a site such as LeetCode would call with the puzzle.
  function entry(tree) {
    const topic = Array.isArray(SETTINGS.puzzle) ? /sudoku/i : /queen/i;
    const found = [];
    const consider = (name, node, call) => {
      const isUnary = node && isFunction(node) && node.params.filter((it) => it.type === "Identifier").length === 1;
      if (isUnary && topic.test(name) && !/^(is|print)/.test(name)) found.push({ name, call, line: lineOf(node) });
    };
    for (const node of tree.body.map((it) => it.declaration || it)) {
      if (node.type === "FunctionDeclaration" && node.id) consider(node.id.name, node, node.id.name);
      for (const { id, init } of node.declarations || []) consider(id.name, init, id.name);
      for (const { key, value, static: isStatic } of node.type === "ClassDeclaration" && node.id ? node.body.body : []) {
        if (key) consider(key.name, value, `(${isStatic ? "" : "new "}${node.id.name}).${key.name}`);
      }
    }
    const best = found.find(({ name }) => name.startsWith("solve")) || found[0];
    return best ? `\n;$call0.offer(($puzzle)=>${best.call}($puzzle),${best.line});` : "";
  }

  // Running

  function parse() {
    const options = { ecmaVersion: "latest", locations: true, preserveParens: true, allowReturnOutsideFunction: true };
    const errors = [];
    for (const sourceType of PATH.endsWith(".mjs") ? ["module"] : ["script", "module"]) {
      try {
        return acorn.parse(source, { ...options, sourceType });
      } catch (error) {
        errors.push(error);
      }
    }
    const { loc, message } = errors.sort((a, b) => b.pos - a.pos)[0];
    return finish("syntax", loc ? loc.line : 0, `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`);
  }

  function crash(error) {
    const { calls, isRecorded } = thrown && thrown.error === error ? thrown : { calls: stack, isRecorded: false };
    const place = String(error && error.stack).split(`${PATH}:`).slice(1).find((it) => /^\d+:\d/.test(it));
    const line = parseInt(place, 10) || calls[calls.length - 1].line;
    const text = String(error).replace(/\$call\d+\.\w+\(\.\.\.\)/g, "(…)").replace(/data:text\S+/g, PATH).split("\n")[0];
    return isRecorded ? finish("crash", line, text) : stop("crash", { calls, line, text });
  }

  function takeStreams() {
    let [bytes, lines] = [0, 0];
    const here = () => stack[stack.length - 1].line;
    const print = (data) => {
      const text = typeof data === "string" ? data : Buffer.from(data).toString();
      bytes += text.length;
      lines += text.split("\n").length - 1;
      if (bytes > SETTINGS.bytes || lines > SETTINGS.lines) stop("flood");
      records.push(`P\t${here()}\t${JSON.stringify(text)}`);
      return text.length;
    };
    const wait = () => finish("input", here());
    const stdout = new Writable();
    stdout.write = (data, ...rest) => {
      print(data);
      rest.filter((it) => typeof it === "function").forEach((then) => process.nextTick(then));
      return true;
    };
    Object.defineProperty(process, "stdout", { value: stdout });
    Object.defineProperty(process, "stdin", { get: wait });
    globalThis.console = new Console({ stdout, stderr: process.stderr, ignoreErrors: false });
    fs.writeSync = (file, data, ...rest) => (file === 1 ? print(data) : writeSync(file, data, ...rest));
    fs.readSync = (file, ...rest) => (file === 0 ? wait() : readSync(file, ...rest));
    fs.readFileSync = (file, ...rest) => (file === 0 || file === "/dev/stdin" ? wait() : readFileSync(file, ...rest));
  }

  const source = readFileSync(PATH, "utf8").replace(/^\uFEFF/, "");
  const tree = parse();
  records.push(`S\t${JSON.stringify(source)}`);
  const code = rewrite(Object.assign(tree, { start: 0, end: source.length }), null, { call: "$call0" }) + entry(tree);
  // Node gives these to code from standard input, but not to a file.
  for (const name of [...Module.builtinModules, "require", "module", "exports", "__filename", "__dirname"]) {
    if (!["process", "console", "crypto"].includes(name)) delete globalThis[name];
  }
  globalThis.$call0 = stack[0];
  process.argv.splice(1, 3, PATH);
  process.execArgv.length = 0;
  process.on("uncaughtException", crash);
  process.on("exit", (status) => finish("end", 0, status ? String(status) : ""));
  setInterval(checkLimits, 100).unref();
  takeStreams();
  if (tree.sourceType === "module") {
    import(`data:text/javascript,${encodeURIComponent(code)}`).catch(crash);
  } else {
    try {
      compileFunction(code);
    } catch (error) {
      finish("syntax", 0, `it cannot be traced, because of this: ${error.message}`);
    }
    const program = (process.mainModule = new Module("."));
    Object.assign(program, { filename: PATH, paths: Module._nodeModulePaths(dirname(PATH)) });
    program._compile(code, PATH);
  }
})();
