// The line at the bottom: its suggestions, its file, and sending it.

import { act, ask, byId, seat } from "./api.js";
import { follow, watch } from "./posts.js";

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
  const { suggestions = [], wantsFile } = typed.startsWith("/") ? await ask("suggest", { line: typed }) : {};
  if (typed !== line.value) return;
  byId("attach").hidden = !wantsFile;
  offered.replaceChildren(...suggestions.map(offer));
  offered.scrollTop = 0;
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

async function attachment() {
  const [file] = picker.files;
  if (!file) return null;
  const reader = new FileReader();
  await new Promise((loaded) => {
    reader.onloadend = loaded;
    reader.readAsDataURL(file);
  });
  return reader.result && { name: file.name, content: reader.result.split(",")[1] ?? "" };
}

// A line that could not be run comes back whole, and the up arrow brings back any other.
byId("composer").onsubmit = async (event) => {
  event.preventDefault();
  const text = line.value.trim();
  if (!text) return;
  write("");
  follow();
  lastSent = text;
  if (await act("send", { line: text, file: await attachment() })) picker.value = "";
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
byId("attach").onclick = () => picker.click();
picker.onchange = () => write(`${line.value}"${picker.files[0].name.replaceAll('"', "")}" `);
byId("clear").onclick = () => {
  picker.value = "";
  byId("mistake").replaceChildren();
  write("");
};
byId("welcome").onclick = ({ target }) => target.matches("code") && write(target.textContent);

history.replaceState(null, "", `?seat=${seat}`);
byId("seat").onchange = ({ target }) => location.assign(`?seat=${target.value}`);
watch().catch(() => (byId("closed").hidden = false));
