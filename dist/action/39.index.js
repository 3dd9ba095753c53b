"use strict";
exports.id = 39;
exports.ids = [39];
exports.modules = {

/***/ 5039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadChecks: () => (/* binding */ loadChecks)
});

// UNUSED EXPORTS: CHECKS_FOLDER

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/base/fault.ts
var fault = __webpack_require__(6933);
// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/options/suggest.ts
var suggest = __webpack_require__(3104);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/options/globs.ts
var globs = __webpack_require__(8357);
// EXTERNAL MODULE: ./src/options/resolve.ts + 2 modules
var resolve = __webpack_require__(6671);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(3659);
// EXTERNAL MODULE: ./src/options/table.ts
var table = __webpack_require__(1434);
;// CONCATENATED MODULE: ./src/checks/front-matter.ts




/** The parameters that a check may set. */
const SETTING_KEYS = [...table/* PARAMETERS */.z7].filter(([, { inCheck }]) => inCheck).map(([name]) => name);
const ALL_KEYS = ['name', 'description', ...SETTING_KEYS];
/** Reads the lines between a check's two `---` lines. */
function readFrontMatter(lines) {
    const found = { texts: {}, about: {}, problems: [] };
    const parsed = parseYaml(lines);
    if ('problem' in parsed)
        return { ...found, problems: [parsed.problem] };
    const seen = new Set();
    for (const [typed, value] of Object.entries(parsed.entries)) {
        const key = normalKey(typed);
        const problem = seen.has(key) ? `${key} is set twice.` : addEntry(found, typed, value);
        if (problem !== undefined)
            found.problems.push(problem);
        seen.add(key);
    }
    return found;
}
/** Pass_On is pass-on. */
function normalKey(typed) {
    return typed.toLowerCase().replaceAll('_', '-');
}
/** Adds one key's value to `found`, or says what is wrong with it. */
function addEntry(found, typed, value) {
    const key = normalKey(typed);
    if (!ALL_KEYS.includes(key)) {
        const hint = (0,table/* isName */.Eo)(key) ? ' It can be set on the step or the command line.' : (0,suggest/* didYouMean */.a)(key, ALL_KEYS);
        return `unknown key "${typed}".${hint} A check may set ${ALL_KEYS.join(', ')}.`;
    }
    const items = Array.isArray(value) ? value : [value ?? ''];
    if (!items.every((item) => typeof item === 'string'))
        return `${key}: expected text or a list of texts.`;
    const takesList = (0,table/* isName */.Eo)(key) && table/* PARAMETERS */.z7.get(key)?.kind.split !== undefined;
    if (items.length > 1 && !takesList)
        return `${key}: expected one value, not a list.`;
    if (key === 'name' || key === 'description')
        found.about[key] = items[0];
    else if ((0,table/* isName */.Eo)(key))
        found.texts[key] = items;
    return undefined;
}
function parseYaml(lines) {
    // The empty line stands for the opening "---", so that an error has the file's own line number.
    const source = ['', ...lines.map(withPlainSpaces).map(quoteLeadingSymbol)].join('\n');
    // The failsafe schema keeps every value as text, so an unquoted yes, no or 1.0 means what it says.
    const document = (0,dist/* parseDocument */.Tp)(source, { schema: 'failsafe' });
    const [error] = [...document.errors, ...document.warnings];
    if (error) {
        const summary = error.message.split('\n')[0]?.replace(/:$/, '') ?? '';
        const advice = error.code === 'BLOCK_AS_IMPLICIT_KEY' ? ' Put a value that holds a colon in quotes.' : '';
        return { problem: `invalid YAML: ${summary}.${advice}` };
    }
    let entries;
    try {
        entries = document.toJS() || {};
    }
    catch {
        return { problem: 'invalid YAML: a value in a [list] starts with *. Put it in quotes.' };
    }
    return (0,json/* isObject */.Gv)(entries) ? { entries } : { problem: 'the front matter must be "key: value" lines.' };
}
/** Text pasted from a web page has no-break spaces, which YAML does not take for an indent or after a key. */
function withPlainSpaces(line) {
    return line.replace(/^\s*(?:[\w-]+:|-)?\s*/, (lead) => lead.replaceAll('\u00a0', ' '));
}
/** To YAML a leading * is an alias and a leading ! is a tag, but here they start a glob or mean "all". */
function quoteLeadingSymbol(line) {
    const [, lead, value] = /^(\s*(?:[\w-]+:|-)\s+)([*!].*)$/.exec(line) ?? [];
    if (lead === undefined || value === undefined)
        return line;
    const withoutComment = value.replace(/\s#.*/, '').trim();
    return lead + JSON.stringify(withoutComment);
}

;// CONCATENATED MODULE: ./src/checks/stray-settings.ts
// Settings that miss the front matter would be read as part of the question, and a lost "pass-on: no" inverts
// the gate. There are many ways to miss it (long dashes, a code fence, a doubled ---, a title above), so this
// looks for the settings themselves, whatever surrounds them.


/** "key:" or "key =", as YAML, TOML or JSON writes it. */
const KEY_LINE = /^[\s{"']*([\w-]+)["']?\s*[:=：]/;
/** The settings that decide what passes. No sentence starts like this, so they count on any line. */
const VERDICT_SETTING = /^\P{L}*(?:pass[-_]?on["'*`\s]*[:=：]|expect["'*`\s]*[:=：](?:[^|]*\||\s*\[))/iu;
const DIVIDER = /^\s*[\p{Pd}+]+\s*$/u;
/** A line without words, a code fence, a heading or comment, a list item or an indented value. */
const NOT_PROSE = /^(?:\P{L}*$|```|~~~|#|- |\s)/u;
/** The first line of a question that looks like a setting, if any does. */
function findStraySetting(lines) {
    // After a sentence, a word such as "paths:" is part of the question: an example, or a label.
    let afterProse = false;
    for (const line of lines) {
        const key = KEY_LINE.exec(line)?.[1];
        const namesSetting = key !== undefined && SETTING_KEYS.includes(normalKey(key));
        if (VERDICT_SETTING.test(line) || (namesSetting && !afterProse))
            return (0,base_text/* clip */.$Q)(line.trim(), 80);
        if (DIVIDER.test(line))
            afterProse = false;
        else if (key === undefined && !NOT_PROSE.test(line))
            afterProse = true;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/checks/parse.ts



const DELIMITER = /^-{3,}\s*$/;
/** Reads a check: optional YAML front matter, then the question. Problems travel in the layer. */
function parseCheckFile(source, text) {
    const sections = splitSections(text);
    const question = sections.body.join('\n').trim();
    const { texts, about, problems } = readFrontMatter(sections.frontMatter);
    const allProblems = [...problems, ...layoutProblems(sections, question)];
    return {
        question,
        title: (0,base_text/* oneLine */.TN)(about.name ?? '') || undefined,
        description: (0,base_text/* oneLine */.TN)(about.description ?? '') || undefined,
        layer: {
            label: (name) => `${source}: ${name}`,
            texts,
            problems: allProblems.map((problem) => `${source}: ${problem}`),
            implicit: true,
        },
    };
}
function splitSections(text) {
    const lines = text.trim().split(/\r\n?|\n/);
    if (!DELIMITER.test(lines[0] ?? ''))
        return { frontMatter: [], body: lines, isUnclosed: false };
    const end = lines.findIndex((line, index) => index > 0 && DELIMITER.test(line));
    if (end < 0)
        return { frontMatter: [], body: lines, isUnclosed: true };
    return { frontMatter: lines.slice(1, end), body: lines.slice(end + 1), isUnclosed: false };
}
function layoutProblems({ body, isUnclosed }, question) {
    if (isUnclosed)
        return ['the front matter has no closing "---" line.'];
    if (!question)
        return ['there is no question. Write it below the front matter.'];
    const stray = findStraySetting(body);
    if (stray === undefined)
        return [];
    return [
        `its settings would be read as the question, at ${JSON.stringify(stray)}. ` +
            'Put them at the very top, between two lines of three plain hyphens (---). ' +
            'If that line belongs to the question, reword it.',
    ];
}

;// CONCATENATED MODULE: ./src/checks/check.ts





const DEFAULTS = { label: (name) => name, texts: { expect: ['yes|no'] }, implicit: true };
/** A check, or what is wrong with its file. Front matter ranks below the flags or inputs, and above the variables. */
function readCheck(file, folder, layers) {
    if (file.problem !== undefined)
        return { problems: [file.problem] };
    try {
        const { question, title, description, layer } = parseCheckFile(file.name, (0,base_text/* decode */.D4)(file.bytes, file.name));
        const settings = (0,resolve/* resolveOptions */.$)([layers.explicit, layer, layers.variables, DEFAULTS], 'ci');
        return {
            name: file.check,
            title,
            description,
            question,
            settings: addOwnExcludes(settings, layer),
            source: file,
            folder,
        };
    }
    catch (error) {
        const lines = (0,fault/* messageOf */.bD)(error).split('\n');
        return { problems: lines.map((line) => (line.includes(file.name) ? line : `${file.name}: ${line}`)) };
    }
}
/** A step that leaves lock files out of every check must not bring back what one check leaves out itself. */
function addOwnExcludes({ options, given }, frontMatter) {
    const own = (frontMatter.texts.exclude ?? []).flatMap((text) => globs/* globs */.g.split(text));
    return { given, options: { ...options, exclude: given.exclude ? [...own, ...options.exclude] : options.exclude } };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/git/objects.ts
var git_objects = __webpack_require__(3644);
;// CONCATENATED MODULE: ./src/git/committed.ts

/** A folder's entries as a commit has them. Only the `wanted` ones are read. */
async function readCommittedFolder(git, commit, path, wanted) {
    const [folder] = await (0,git_objects/* readPaths */.Vv)(git, [`${commit}:${path}`]);
    if (folder?.type !== 'tree')
        return [];
    const listing = await git.text(['ls-tree', '-z', '--name-only', folder.id]);
    // git is asked for one name a line, so a name with a line break cannot be read.
    const names = listing.split('\0').filter((name) => /^[^\r\n]+$/.test(name) && wanted(name));
    const prefix = path === '' ? `${commit}:` : `${commit}:${path}/`;
    const objects = await (0,git_objects/* readPaths */.Vv)(git, names.map((name) => prefix + name));
    return names.map((name, index) => {
        const object = objects[index];
        return { name, content: object?.type === 'blob' ? object.content : undefined };
    });
}

;// CONCATENATED MODULE: ./src/checks/folder.ts



const VALID_NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]*$/u;
const LOOKS_LIKE_A_CHECK = /^[^.]*$|\.(markdown|mdown|mdx|mdc|rst|adoc|prompt|te?xt|ya?ml)$/i;
/** Editors and systems leave hidden files about, and these belong to any folder. */
const NEVER_A_CHECK = /^\.|^(readme|licen[cs]e|notice|(code)?owners)(\.(md|txt))?$/i;
async function readCheckFolder(folder, workspace, checkout) {
    const inCommit = async (commit) => {
        if (commit === undefined || folder.inRepo === undefined)
            return [];
        return readCommittedFolder((await checkout.repository()).git, commit, folder.inRepo, mayBeCheck);
    };
    const baseCommit = await checkout.baseFor(folder);
    const change = baseCommit === undefined ? undefined : await checkout.change();
    const base = describeEntries(await inCommit(baseCommit), folder, true);
    const onDisk = await readFromDisk(folder, workspace);
    if (change?.onDisk !== false)
        return { base, own: describeEntries(onDisk, folder, false) };
    // The disk holds some other commit. What no commit has there was put there by the workflow, and comes first.
    const placed = onDisk.filter(({ name }) => !base.some((file) => external_node_path_.posix.basename(file.name) === name));
    const changed = (await inCommit(change.to)).filter(({ name }) => !placed.some((entry) => isSameName(entry.name, name)));
    return { base, own: describeEntries([...placed, ...changed], folder, false) };
}
function isSameName(a, b) {
    return a.normalize('NFC').toLowerCase() === b.normalize('NFC').toLowerCase();
}
function mayBeCheck(name) {
    return !NEVER_A_CHECK.test(name);
}
async function readFromDisk(folder, workspace) {
    if (!(0,external_node_fs_.statSync)(folder.path, { throwIfNoEntry: false })?.isDirectory())
        return [];
    const entries = [];
    for (const name of (0,external_node_fs_.readdirSync)(workspace.confined('checks', folder.path)).filter(mayBeCheck)) {
        const path = (0,external_node_path_.join)(folder.path, name);
        if (!(0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile())
            entries.push({ name, content: undefined });
        else if (!/\.md$/i.test(name))
            entries.push({ name, content: Buffer.alloc(0) });
        else
            entries.push({ name, content: await workspace.read('checks', external_node_path_.posix.join(folder.name, name), path) });
    }
    return entries;
}
function describeEntries(entries, folder, fromBase) {
    const relevant = entries.filter(({ name, content }) => !content || /\.md$/i.test(name) || LOOKS_LIKE_A_CHECK.test(name));
    return relevant.map((entry, index) => {
        const check = entry.name.replace(/\.md$/i, '').normalize('NFC');
        const name = external_node_path_.posix.join(folder.name, entry.name);
        const isRepeat = relevant.slice(0, index).some((earlier) => isSameName(earlier.name, entry.name));
        return {
            check,
            name,
            inRepo: folder.inRepo === undefined ? undefined : external_node_path_.posix.join(folder.inRepo, entry.name),
            path: (0,external_node_path_.join)(folder.path, entry.name),
            bytes: entry.content ?? Buffer.alloc(0),
            fromBase,
            problem: isRepeat
                ? `${name}: two checks have this name but for its letter case. Rename one.`
                : findProblem(entry, check, name),
        };
    });
}
function findProblem({ name: file, content }, check, name) {
    if (!content)
        return `${name} is not a file. Checks sit directly in ${external_node_path_.posix.dirname(name)}, as NAME.md.`;
    if (!/\.md$/i.test(file))
        return `${name} would never run. Name a check NAME.md, and keep notes in README.md.`;
    if (isSameName(check, 'all'))
        return `${name}: "all" stands for every check. Rename this one.`;
    if (!VALID_NAME.test(check))
        return `${JSON.stringify(name)}: name a check with letters, digits, dots, dashes and spaces only.`;
    return undefined;
}

;// CONCATENATED MODULE: ./src/checks/load.ts






const CHECKS_FOLDER = '.clr/checks';
const LAND_THE_REPAIR = "The base commit's copy is the cause, not this change. First land a change that only repairs or deletes it.";
/** Only a slash makes a folder. Were it up to what exists, a change could add a file or folder and swap the checks. */
function isFolder(item) {
    return /[/\\]|^\.\.?$/.test(item);
}
function isAll(name) {
    return /^(all|\*)$/i.test(name);
}
/** The checks that the `checks` parameter names, in the order of their names. */
async function loadChecks(items, layers, workspace, checkout) {
    // A check's path, as a shell completes it, is its folder and its name.
    const expanded = items.flatMap((item) => isFolder(item) && /\.md$/i.test(item) ? [`${(0,external_node_path_.dirname)(item)}/`, (0,external_node_path_.basename)(item)] : item);
    const names = expanded.filter((item) => !isFolder(item)).map((item) => item.replace(/\.md$/i, ''));
    const isWanted = (check) => names.length === 0 || names.some((name) => isAll(name) || isSameName(name, check));
    const loaded = [];
    for (const folder of locateFolders([...new Set(expanded.filter(isFolder))], workspace)) {
        loaded.push(await loadFolder(folder, isWanted, layers, workspace, checkout));
    }
    const known = loaded.flatMap((folder) => folder.names);
    const checks = loaded.flatMap((folder) => folder.checks);
    const unknown = names.filter((name) => !isAll(name) && !known.some((check) => isSameName(check, name)));
    const clashing = checks.filter((check) => checks.some((other) => other !== check && isSameName(other.name, check.name)));
    const problems = [
        ...unknown.map((name) => `There is no check named "${name}".${(0,suggest/* didYouMean */.a)(name, known)} Use all for every check, or ./${name} for a folder.`),
        ...clashing.map(({ source }) => `${source.name}: another folder has a check of this name. Rename one.`),
        ...loaded.flatMap((folder) => folder.problems),
    ];
    if (problems.length > 0)
        throw new fault/* Fault */.vC(problems.join('\n'));
    return checks.sort((a, b) => (a.name < b.name ? -1 : 1));
}
function locateFolders(typed, workspace) {
    if (typed.length === 0) {
        return [{ ...workspace.locate(workspace.fromRoot(CHECKS_FOLDER)), name: CHECKS_FOLDER, spelling: undefined }];
    }
    return typed.map((path) => {
        const located = workspace.locate(path);
        return { ...located, spelling: located.inRepo === undefined ? path : `./${located.inRepo}` };
    });
}
/**
 * The base commit's checks, which the change can neither edit nor delete, and those that it adds. An edit takes
 * effect only once it is merged, but a broken one would then stop every later change, so it fails now.
 */
async function loadFolder(folder, isWanted, layers, workspace, checkout) {
    const { base, own } = await readCheckFolder(folder, workspace, checkout);
    if (base.length + own.length === 0) {
        const advice = 'Add a NAME.md there ("clr init" writes one), and check that the repository is checked out.';
        throw new fault/* Fault */.vC(`No checks were found in ${folder.name}. ${advice}`);
    }
    const changed = base.length > 0 ? ((await checkout.change())?.files.flatMap(files/* namesOf */.eZ) ?? []) : [];
    const isOnlyAboutChecks = changed.length > 0 && changed.every((path) => path.startsWith(`${folder.inRepo ?? ''}/`));
    const matters = (file) => isWanted(file.check) || file.problem !== undefined;
    const loaded = { checks: [], names: [...base, ...own].map(({ check }) => check), problems: [] };
    const isLoaded = (file) => loaded.checks.some(({ name }) => isSameName(name, file.check));
    const isChanged = ({ inRepo = '' }) => changed.some((path) => `${path}/`.startsWith(`${inRepo}/`));
    for (const file of base.filter(matters)) {
        const result = readCheck(file, folder.spelling, layers);
        if (!('problems' in result))
            loaded.checks.push(result);
        else if (!(isOnlyAboutChecks && isChanged(file)))
            loaded.problems.push(...result.problems, LAND_THE_REPAIR);
    }
    for (const file of own) {
        const isInBase = base.some(({ name }) => name === file.name);
        if (isInBase ? !isChanged(file) : !(matters(file) || isChanged(file)))
            continue;
        const result = readCheck(file, folder.spelling, layers);
        if ('problems' in result)
            loaded.problems.push(...result.problems);
        else if (isWanted(file.check) && !isLoaded(file))
            loaded.checks.push(result);
    }
    return loaded;
}


/***/ })

};
;