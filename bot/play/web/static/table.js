// The line at the bottom: its suggestions, its file, and sending it.

import { act, ask, byId, clearNotes, query, readFile } from "./api.js";
import { awaitResult, watch } from "./posts.js";

const TYPING_PAUSE = 120;
const [line, offered, picker] = ["line", "suggestions", "file"].map(byId);
let pause;
let lastSent = "";

function write(text) {
  line.value = text;
  return suggest();
}

async function suggest() {
  const typed = line.value;
  const { suggestions = [], wantsFile } = typed ? await ask("suggest", { line: typed }) : {};
  if (typed !== line.value) return;
  byId("attach").hidden = !wantsFile;
  offered.replaceChildren(...suggestions.map(offer));
  offered.scrollTop = 0;
}

async function listWords() {
  const { suggestions } = await ask("suggest", { line: "" });
  offered.replaceChildren(...suggestions.map(offer));
}

function offer({ label, about, line: completed }) {
  const button = document.createElement("button");
  button.append(label, Object.assign(document.createElement("small"), { textContent: about }));
  button.onclick = () => {
    offered.replaceChildren();
    write(completed);
    line.focus();
  };
  return button;
}

function showFile() {
  byId("chosen").textContent = picker.files[0] ? `📎 ${picker.files[0].name}` : "";
}

function dropFile() {
  picker.value = "";
  showFile();
}

// A line that could not be run comes back whole, and the up arrow brings back any other.
byId("composer").onsubmit = async (event) => {
  event.preventDefault();
  const text = line.value.trim();
  if (!text && !picker.files.length) return;
  write("");
  awaitResult();
  lastSent = text;
  if (await act("send", { line: text, file: await readFile(picker) })) dropFile();
  else line.value ||= text;
};

line.oninput = () => {
  clearTimeout(pause);
  pause = setTimeout(suggest, TYPING_PAUSE);
};

line.onkeydown = (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) byId("composer").requestSubmit();
  else if (event.key === "Tab" && !event.shiftKey && offered.firstChild) offered.firstChild.click();
  else if (event.key === "ArrowUp" && !line.value) write(lastSent);
  else return;
  event.preventDefault();
};

byId("slash").onclick = () => write(line.value || "/");
byId("attach").onclick = byId("clip").onclick = () => picker.click();
byId("actions").onclick = () => (offered.firstChild ? offered.replaceChildren() : listWords());
picker.onchange = () => {
  showFile();
  if (picker.files[0] && !byId("attach").hidden) write(`${line.value}"${picker.files[0].name.replaceAll('"', "")}" `);
};
byId("clear").onclick = () => {
  dropFile();
  clearNotes();
  write("");
};
byId("welcome").onclick = ({ target }) => target.matches("li code") && write(target.textContent);

history.replaceState(null, "", query());
for (const name of ["seat", "channel"]) {
  byId(name).onchange = ({ target }) => location.assign(query({ [name]: target.value }));
}
watch().catch(() => (byId("closed").hidden = false));
