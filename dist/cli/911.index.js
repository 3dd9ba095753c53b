"use strict";
exports.id = 911;
exports.ids = [911];
exports.modules = {

/***/ 1911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findOverrides: () => (/* binding */ findOverrides)
});

// EXTERNAL MODULE: ./src/base/fault.ts
var fault = __webpack_require__(6933);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(6584);
// EXTERNAL MODULE: ./src/github/merge-queue.ts
var merge_queue = __webpack_require__(3657);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(3659);
;// CONCATENATED MODULE: ./src/github/override/contributors.ts


// REST stops at 250 commits, and knows nothing of co-authors.
const COMMITS = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      commits(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          commit {
            oid
            committer { name email user { login } }
            authors(first: 100) {
              pageInfo { hasNextPage }
              nodes { name email user { login } }
            }
          }
        }
      }
    }
  }
}`;
async function fetchContributors(github, pullRequest) {
    const nodes = await (0,client/* queryNodes */.AX)(github, COMMITS, { number: pullRequest.number }, 'pullRequest.commits');
    const commits = nodes.map((node) => (0,json.at)(node, 'commit'));
    const ids = new Set(commits.flatMap((commit) => (0,json/* stringAt */.bX)(commit, 'oid') ?? []));
    const hasEveryCommit = ids.size === pullRequest.commitCount && ids.has(pullRequest.head);
    const hasEveryAuthor = commits.every((commit) => (0,json.at)(commit, 'authors.pageInfo.hasNextPage') === false);
    const logins = await fetchPushers(github, pullRequest, ids);
    const unlinkedNames = [];
    for (const person of commits.flatMap((commit) => [
        (0,json.at)(commit, 'committer'),
        ...(0,json/* listAt */.gT)(commit, 'authors.nodes'),
    ])) {
        const login = (0,json/* stringAt */.bX)(person, 'user.login');
        if (login === undefined)
            unlinkedNames.push(...namesOf(person));
        else
            logins.push(login);
    }
    return {
        complete: hasEveryCommit && hasEveryAuthor,
        logins: new Set(logins.map(comparable)),
        unlinkedNames: new Set(unlinkedNames.map(comparable)),
    };
}
/** Why the reviewer is not a second person to these commits, if they are not. */
function contributorFlaw({ login, name }, contributors) {
    if (contributors.logins.has(comparable(login))) {
        return 'The reviewer wrote, committed or pushed a commit of this pull request.';
    }
    const ownNames = name ? [login, name] : [login];
    if (ownNames.some((own) => contributors.unlinkedNames.has(comparable(own)))) {
        return 'A commit of this pull request bears the reviewer’s name, with an address that is linked to no account.';
    }
    if (!contributors.complete) {
        return 'GitHub did not list every commit and author, so the reviewer may be one. Squash the commits.';
    }
    return undefined;
}
/** A commit can bear any name and address, but GitHub records who pushed it. */
async function fetchPushers(github, { headRepository, headBranch }, commits) {
    if (headRepository === undefined)
        return [];
    const pushers = [];
    try {
        const activity = (0,client/* list */.p_)(github, `/repos/${headRepository}/activity`, {
            ref: `refs/heads/${headBranch}`,
        });
        for await (const push of activity) {
            const login = (0,json/* stringAt */.bX)(push, 'actor.login');
            if (login !== undefined && commits.has((0,json/* stringAt */.bX)(push, 'after') ?? ''))
                pushers.push(login);
        }
    }
    catch (error) {
        // A private fork's record is closed to the job's token, and an old Enterprise Server keeps
        // none.
        if (!(0,client/* isNotFound */.c4)(error))
            throw error;
    }
    return pushers;
}
function namesOf(person) {
    const [mailbox = ''] = ((0,json/* stringAt */.bX)(person, 'email') ?? '').split('@');
    // GitHub's private addresses read ID+LOGIN, and others may read NAME+TAG.
    return [(0,json/* stringAt */.bX)(person, 'name') ?? '', ...mailbox.split('+')];
}
function comparable(name) {
    return name.normalize('NFC').trim().toLowerCase();
}

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/github/override/format.ts
var format = __webpack_require__(8137);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(5251);
;// CONCATENATED MODULE: ./src/github/override/quotation.ts

const QUOTING_TAG = /<(\/?)(?:blockquote|q|pre|code|del|s)(?=[\s>])/gi;
/**
 * The indexes of the lines in which `word` is the writer's own text: not quoted, shown as code,
 * struck out or hidden in a comment.
 */
function linesThatSay(word, lines) {
    // The parser does not say which line a piece of text came from, so each word is labelled with it.
    const labelled = lines.map((line, index) => line.replaceAll('\uE000', '').replace(word, `$&\uE000${index}\uE000`));
    const blocks = new markdown_it/* default */.A({ html: true }).parse(labelled.join('\n'), {});
    const tokens = blocks.flatMap((block) => block.children ?? [block]);
    const found = new Set();
    let openQuotes = 0;
    let openTags = 0;
    for (const { type, nesting, content } of tokens) {
        if (/^(blockquote|s)_/.test(type))
            openQuotes += nesting;
        if (type.startsWith('html_'))
            openTags = tagsOpenAfter(content, openTags);
        if (type !== 'text' || openQuotes > 0 || openTags > 0)
            continue;
        for (const [, index] of content.matchAll(/\uE000(\d+)\uE000/g))
            found.add(Number(index));
    }
    return found;
}
function tagsOpenAfter(html, openBefore) {
    let open = openBefore;
    for (const [, slash] of html.matchAll(QUOTING_TAG))
        open = slash ? Math.max(0, open - 1) : open + 1;
    return open;
}

;// CONCATENATED MODULE: ./src/github/override/line.ts



const KEYWORD = /clr-override(-error)?\s/i;
const CHECK_COMMIT_REASON = /^(.+?) ([\da-f]{7,64}) ?:(.*)$/i;
/** The override lines in a review's Markdown, checked against the commit that was judged. */
function readOverrideLines(markdown, head) {
    if (!KEYWORD.test(markdown))
        return [];
    const lines = markdown.split(/\r\n?|\n/);
    const unquoted = linesThatSay(KEYWORD, lines);
    return lines.flatMap((line, index) => readLine((0,base_text/* oneLine */.TN)(line).normalize('NFC'), !unquoted.has(index), head) ?? []);
}
function readLine(line, quoted, head) {
    const keyword = KEYWORD.exec(line);
    if (!keyword)
        return undefined;
    const lifts = keyword[1] === undefined ? 'fail' : 'error';
    const standsAlone = keyword.index === 0 && !quoted;
    const rest = line.slice(keyword.index + keyword[0].length);
    const [, check, commit, reason] = CHECK_COMMIT_REASON.exec(rest) ?? [];
    if (check === undefined || commit === undefined || reason === undefined) {
        // A sentence that only mentions the keyword is no attempt at an override.
        if (!standsAlone)
            return undefined;
        const [likelyCheck = ''] = rest.split(/:| [\da-f]{40}/i);
        const flaw = 'The line does not give a check, a commit, a colon and a reason, in that order.';
        return { check: likelyCheck, lifts, reason: '', flaw };
    }
    const flaw = standsAlone
        ? (commitFlaw(commit.toLowerCase(), head) ?? reasonFlaw(reason))
        : 'The line is quoted, hidden or formatted. It must be plain text on a line of its own, with a blank line after any quotation.';
    return { check, lifts, reason: reason.trim(), flaw };
}
function commitFlaw(written, head) {
    if (written === head)
        return undefined;
    if (head.startsWith(written))
        return `The line shortens the commit. It must give all of ${head}.`;
    return `The line is for commit ${written.slice(0, 7)}, and ${head.slice(0, 7)} was judged.`;
}
function reasonFlaw(reason) {
    const words = reason.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? '';
    const isPlaceholder = words.toUpperCase().includes(format/* PLACEHOLDER */.K) || /^((the|your) )?reason$/i.test(words);
    if (words === '' || isPlaceholder)
        return 'The line gives no reason of the reviewer’s own.';
    return undefined;
}

;// CONCATENATED MODULE: ./src/github/override/reviews.ts



const REVIEWS = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      reviews(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          author { __typename login ... on User { name } }
          state body url submittedAt lastEditedAt
        }
      }
    }
  }
}`;
const PULL_REQUEST = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      author { login }
      headRefOid headRefName baseRefName
      headRepository { nameWithOwner }
      commits(first: 1) { totalCount }
    }
  }
}`;
// GitHub changes the base by itself when the pull request below this one is merged.
const BASE_CHANGES = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      timelineItems(
        first: 100
        after: $after
        itemTypes: [BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT]
      ) {
        pageInfo { hasNextPage endCursor }
        nodes {
          ... on BaseRefChangedEvent { createdAt }
          ... on AutomaticBaseChangeSucceededEvent { createdAt }
        }
      }
    }
  }
}`;
/** The reviews that were submitted. */
async function fetchReviews(github, number) {
    const nodes = await (0,client/* queryNodes */.AX)(github, REVIEWS, { number }, 'pullRequest.reviews');
    const submitted = nodes.filter((node) => (0,json/* stringAt */.bX)(node, 'state') !== 'PENDING');
    return submitted.map((node) => ({
        reviewer: {
            // GitHub shows a deleted account under this name.
            login: (0,json/* stringAt */.bX)(node, 'author.login') ?? 'ghost',
            name: (0,json/* stringAt */.bX)(node, 'author.name'),
            isPerson: (0,json/* stringAt */.bX)(node, 'author.__typename') === 'User',
        },
        state: required(node, 'state'),
        body: required(node, 'body'),
        url: required(node, 'url'),
        submittedAt: Date.parse(required(node, 'submittedAt')),
        edited: (0,json.at)(node, 'lastEditedAt') !== null,
    }));
}
async function fetchPullRequest(github, number) {
    const node = (0,json.at)(await (0,client/* queryRepository */.l$)(github, PULL_REQUEST, { number }), 'pullRequest');
    const baseChanges = await (0,client/* queryNodes */.AX)(github, BASE_CHANGES, { number }, 'pullRequest.timelineItems');
    const times = baseChanges.map((change) => Date.parse(required(change, 'createdAt')));
    return {
        number,
        author: (0,json/* stringAt */.bX)(node, 'author.login'),
        head: required(node, 'headRefOid'),
        headBranch: required(node, 'headRefName'),
        headRepository: (0,json/* stringAt */.bX)(node, 'headRepository.nameWithOwner'),
        baseBranch: required(node, 'baseRefName'),
        baseChangedAt: times.length > 0 ? Math.max(...times) : undefined,
        commitCount: (0,json/* numberAt */.tk)(node, 'commits.totalCount') ?? Infinity,
    };
}
/** A gap in the answer could hide the very thing that cancels an override. */
function required(node, path) {
    const value = (0,json/* stringAt */.bX)(node, path);
    if (value === undefined)
        throw new fault/* Fault */.vC(`the answer holds no ${path}`);
    return value;
}

;// CONCATENATED MODULE: ./src/github/override/roles.ts



/** From least to most. Each includes those before it. */
const ROLES = ['write', 'maintain', 'admin'];
function parseOverriders(overrideBy) {
    const items = overrideBy.map((item) => item.trim().toLowerCase());
    const role = ROLES.find((name) => name === items[0]);
    if (role !== undefined && items.length === 1)
        return { role, logins: undefined };
    if (items.every((item) => /^@[\w-]+$/.test(item))) {
        // A listed login needs write access too: its owner may have left, or given the name up.
        return { role: 'write', logins: items.map((item) => item.slice(1)) };
    }
    throw new fault/* Fault */.vC(`override-by: "${overrideBy.join(', ')}" is not understood. ` +
        'Give one of write, maintain and admin, or a list of @logins.');
}
/** Why this person may not override, if they may not. */
async function roleFlaw(github, login, allowed) {
    if (allowed.logins && !allowed.logins.includes(login.toLowerCase())) {
        return 'The reviewer is not listed in override-by.';
    }
    const role = await fetchRole(github, login);
    if (role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(allowed.role))
        return undefined;
    return `The reviewer does not have the ${allowed.role} role in this repository.`;
}
async function fetchRole(github, login) {
    let access;
    try {
        access = await (0,client/* get */.Jt)(github, `${(0,client/* repositoryPath */.SH)(github)}/collaborators/${encodeURIComponent(login)}/permission`);
    }
    catch (error) {
        if ((0,client/* isNotFound */.c4)(error))
            return undefined;
        throw error;
    }
    const permission = (0,json/* stringAt */.bX)(access, 'permission');
    if (permission === 'admin')
        return 'admin';
    if (permission !== 'write')
        return undefined;
    // `permission` calls a maintainer a writer, and `role_name` may be that of a custom role.
    const maintains = (0,json/* stringAt */.bX)(access, 'role_name') === 'maintain' || (0,json.at)(access, 'user.permissions.maintain') === true;
    return maintains ? 'maintain' : 'write';
}

;// CONCATENATED MODULE: ./src/github/override.ts







/** Reads the overrides in a pull request's reviews. Throws a Fault if GitHub cannot be asked. */
async function findOverrides(github, event, overrideBy) {
    const allowed = parseOverriders(overrideBy);
    const judged = await findJudged(github, event);
    try {
        return await readOverrides(github, judged, allowed);
    }
    catch (error) {
        throw (0,client/* readFault */.Xs)('The overrides', error);
    }
}
async function findJudged(github, event) {
    const { number, head } = event.kind === 'merge_group' ? await (0,merge_queue/* queuedPullRequest */.C)(github, event) : event;
    if (number === undefined)
        throw new fault/* Fault */.vC('The overrides could not be read: the event names no pull request.');
    return { number, head, baseBranch: event.baseBranch };
}
async function readOverrides(github, judged, allowed) {
    const found = {
        head: judged.head,
        pullRequest: judged.number,
        overrides: [],
        rejected: [],
    };
    const reviews = await fetchReviews(github, judged.number);
    // Most pull requests have no override, so the rest is fetched only when a line needs it.
    let pullRequest;
    let contributors;
    const roleFlaws = new Map();
    async function reviewFlaw(review) {
        const { login } = review.reviewer;
        pullRequest ??= await fetchPullRequest(github, judged.number);
        const flaw = outdatedRunFlaw(judged, pullRequest) ??
            approvalFlaw(review, pullRequest) ??
            withdrawalFlaw(review, reviews);
        if (flaw !== undefined)
            return flaw;
        if (!roleFlaws.has(login))
            roleFlaws.set(login, await roleFlaw(github, login, allowed));
        if (roleFlaws.get(login) !== undefined)
            return roleFlaws.get(login);
        contributors ??= await fetchContributors(github, pullRequest);
        return contributorFlaw(review.reviewer, contributors);
    }
    for (const review of reviews) {
        const source = { by: review.reviewer.login, url: review.url };
        for (const { check, lifts, reason, flaw } of readOverrideLines(review.body, judged.head)) {
            const why = flaw ?? (await reviewFlaw(review));
            if (why === undefined)
                found.overrides.push({ check, lifts, reason, ...source });
            else
                found.rejected.push({ check, why, ...source });
        }
    }
    return found;
}
/** GitHub lists only today's commits, which say nothing of who wrote what an old run judged. */
function outdatedRunFlaw(judged, pullRequest) {
    if (judged.head !== pullRequest.head)
        return 'The pull request has moved on from the commit that this run judged.';
    if (judged.baseBranch !== undefined && judged.baseBranch !== pullRequest.baseBranch) {
        return 'This run judged the pull request against a base branch that it no longer has.';
    }
    return undefined;
}
function approvalFlaw(review, { author, baseChangedAt }) {
    if (!review.reviewer.isPerson)
        return 'The reviewer is not a person.';
    if (review.reviewer.login === author)
        return 'The reviewer is the author of the pull request.';
    if (review.state === 'DISMISSED')
        return 'The review was dismissed.';
    if (review.state !== 'APPROVED')
        return 'The review does not approve the pull request.';
    // Anyone with write access can edit another person's review.
    if (review.edited)
        return 'The review was edited. The line must be in a new one.';
    if (baseChangedAt !== undefined && review.submittedAt <= baseChangedAt) {
        return 'The base branch was changed after the review.';
    }
    return undefined;
}
function withdrawalFlaw(review, reviews) {
    const laterStates = reviews
        .filter((other) => other.reviewer.login === review.reviewer.login && other.submittedAt >= review.submittedAt)
        .map((other) => other.state);
    if (laterStates.includes('CHANGES_REQUESTED'))
        return 'The reviewer has since requested changes.';
    // Otherwise the author could bring an override back by dismissing the request for changes.
    if (laterStates.includes('DISMISSED'))
        return 'A later review by the same reviewer was dismissed.';
    return undefined;
}


/***/ })

};
;