// The controls of a served page. Whatever the server sends is shown as text, and never as markup.

const top = new URL(".", import.meta.url);
const $ = (selector) => document.querySelector(selector);
const COUNT_DELAY_MS = 120;
const POST_HEADING = /^\s*#{1,3} ?[^\n]*\d\W*\s(bytes?|chars?|characters)\b[^\n]*\n/i;

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

// A browser may refuse storage. The page then works until it is left.
const unsaved = new Map();
function recall(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`${top.pathname} ${key}`));
  } catch {
    return null;
  }
}

function keep(key, value) {
  try {
    localStorage.setItem(`${top.pathname} ${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

// Resolves to the server's JSON. If it was declined, `text` says why.
async function ask(path, form) {
  const headers = { Authorization: `Bearer ${recall("token")}`, "Content-Type": "application/json" };
  const request = form ? { method: "POST", headers, body: JSON.stringify(form) } : { headers };
  try {
    const response = await fetch(new URL(`api/${path}`, top), request);
    const reply = await response.json();
    return response.ok ? reply : { isDeclined: true, text: reply.errors.join("\n") };
  } catch {
    return { isDeclined: true, text: "The server did not answer. Your code is still here." };
  }
}

const act = (action, form) => ask(`challenges/${$("#editor").dataset.challenge}/${action}`, form);

// A section does one thing at a time. Its buttons are not disabled, which would lose the focus.
async function busy(section, work) {
  if (section.getAttribute("aria-busy") === "true") return;
  section.setAttribute("aria-busy", "true");
  try {
    await work();
  } finally {
    section.setAttribute("aria-busy", "false");
  }
}

function show(box, text, mood = "") {
  const lines = text.split("\n").map((line, at) => {
    const isLabelled = mood && at > 0 && line.startsWith("  ");
    return element("span", isLabelled ? line.slice(2) : line, isLabelled ? "labelled" : "heading");
  });
  box.replaceChildren(...lines);
  box.className = `reply ${mood}`;
  box.hidden = !text;
}

async function signIn() {
  if (/^#[\w-]{43}$/.test(location.hash)) {
    keep("token", location.hash.slice(1));
    history.replaceState(null, "", location.pathname);
  }
  const line = $("#who") ?? Object.assign(element("p", "", "quiet"), { id: "who" });
  document.body.prepend(line);
  line.textContent = "To run or enter code, open your private link from the host.";
  if (recall("token")) {
    const reply = await ask("me");
    line.textContent = reply.isDeclined ? reply.text : `You are ${reply.author}.`;
  }
}

// Takes the rankings from a new copy of the page, and leaves the controls as they are.
async function refreshRankings() {
  const response = await fetch(location.pathname).catch(() => null);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const rankings = (root) => root.querySelectorAll("#editor ~ :not(.live)");
  rankings(document).forEach((section) => section.remove());
  $("#editor").parentElement.append(...rankings(page));
  $("header").replaceWith(page.querySelector("header"));
}

function setUpEditor(editor) {
  const fields = ["language", "code", "flags", "function", "input"];
  const form = () => Object.fromEntries(fields.map((name) => [name, $(`#${name}`).value]));
  const draftKey = `draft ${editor.dataset.challenge}`;
  const languages = [...$("#language").options].map((option) => option.value);
  const draft = recall(draftKey) ?? { language: recall("language") };
  if (!languages.includes(draft.language)) delete draft.language;
  for (const name of fields) if (name in draft) $(`#${name}`).value = draft[name];
  $("#options").open = Boolean(draft.flags || draft.function);

  // The server counts, since it knows each language's code page and can read a post.
  let isCounting = false;
  async function count() {
    if (isCounting) return;
    isCounting = true;
    let counted;
    while (counted !== JSON.stringify(form())) {
      counted = JSON.stringify(form());
      const reply = form().code && recall("token") ? await act("count", form()) : { text: "" };
      $("#count").textContent = reply.isDeclined ? "not counted" : reply.text;
      $("#count").title = reply.isDeclined ? reply.text : "";
      await new Promise((resolve) => setTimeout(resolve, COUNT_DELAY_MS));
    }
    isCounting = false;
  }

  function changed() {
    keep(draftKey, form());
    if (form().language) keep("language", form().language);
    $("#force")?.setAttribute("hidden", "");
    count();
  }

  function judge(action, more = {}) {
    return busy(editor, async () => {
      const box = action === "try" ? $("#tried") : $("#verdict");
      $("#placing").hidden = true;
      show(box, action === "submit" ? "Judging thoroughly…" : "Running…");
      const reply = await act(action, { ...form(), ...more });
      const text = reply.text.replace("Use --force to replace that.", "You can replace it anyway.");
      show(box, text, reply.ok ? "good" : "bad");
      if (action !== "submit") return;
      $("#force").hidden = reply.ok || reply.results?.[0].verdict !== "pass";
      if (reply.rank) {
        $("#placing").textContent = `Your entry is number ${reply.rank} of ${reply.of}.`;
        $("#placing").hidden = false;
      }
      if (reply.stored) await refreshRankings();
    });
  }

  editor.addEventListener("input", changed);
  $("#language").addEventListener("change", changed);
  $("#code").addEventListener("paste", ({ target, clipboardData }) => {
    const replacesAll = target.selectionEnd - target.selectionStart === target.value.length;
    if (!replacesAll) return;
    if (POST_HEADING.test(clipboardData.getData("text"))) $("#language").value = "";
  });
  editor.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    judge(event.target.closest("#own-input") ? "try" : "run");
  });
  $("#run").addEventListener("click", () => judge("run"));
  $("#try").addEventListener("click", () => judge("try"));
  $("#submit")?.addEventListener("click", () => judge("submit"));
  $("#force")?.addEventListener("click", () => judge("submit", { force: true }));
  count();
}

function setUpReference(section) {
  section.addEventListener("submit", (event) => {
    event.preventDefault();
    busy(section, async () => {
      const typed = [...section.querySelectorAll("input")].map((field) => field.value);
      const reply = await act("solve", { arguments: typed });
      const results = reply.results ?? [];
      $("#results").replaceChildren(
        ...results.flatMap(({ name, value }) => [element("dt", name), element("dd", value)]),
      );
      show($("#explanation"), reply.text ?? reply.explanation, reply.isDeclined ? "bad" : "");
    });
  });
}

function setUpGame(section) {
  function moveButton({ key, move }) {
    const button = Object.assign(element("button", `${move} ${key}`), { type: "button" });
    button.addEventListener("click", () => play({ move: key }));
    return button;
  }

  function play(form) {
    return busy(section, async () => {
      const options = [...section.querySelectorAll(":checked")].map((box) => box.value);
      const reply = await act("play", { ...form, options });
      $("#remark").textContent = reply.text ?? reply.remark;
      if (reply.isDeclined) return;
      $("#picture").textContent = reply.picture;
      const columns = Math.max(1, ...reply.picture.split("\n").map((line) => line.length));
      $("#picture").style.setProperty("--columns", columns);
      for (const part of [$("#picture"), $("#deal"), $("#game form")]) part.hidden = reply.is_over;
      $("#play").hidden = !reply.is_over;
      if (!$("#moves").children.length) $("#moves").append(...reply.moves.map(moveButton));
      if (reply.is_over) {
        $("#play").focus();
        await refreshRankings();
      } else if (!form.move) {
        ($("#moves button") ?? $("#move")).focus();
      }
    });
  }

  $("#play").addEventListener("click", () => play({}));
  $("#deal").addEventListener("click", () => play({ new: true }));
  section.addEventListener("change", ({ target }) => {
    if (target.type === "checkbox" && $("#play").hidden) play({});
  });
  section.addEventListener("submit", (event) => {
    event.preventDefault();
    play({ move: $("#move").value });
    $("#move").value = "";
  });
}

signIn();
addEventListener("hashchange", signIn);
if ($("#editor")) setUpEditor($("#editor"));
if ($("#reference")) setUpReference($("#reference"));
if ($("#game")) setUpGame($("#game"));
