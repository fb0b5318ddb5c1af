// Requests to the table, from this page's seat and channel.

export const byId = (id) => document.getElementById(id);
export const tab = { seat: byId("seat").value, channel: document.body.dataset.channel };
export const query = (more = {}) => `?${new URLSearchParams({ ...tab, ...more })}`;

export async function ask(action, body) {
  const response = await fetch(action + query(), { method: "POST", body: JSON.stringify(body) });
  return response.ok ? response.json() : { mistake: `${response.status} ${response.statusText}` };
}

export async function readFile(picker) {
  const [file] = picker.files;
  if (!file) return null;
  const reader = new FileReader();
  await new Promise((loaded) => {
    reader.onloadend = loaded;
    reader.readAsDataURL(file);
  });
  return reader.result && { name: file.name, content: reader.result.split(",")[1] ?? "" };
}

let underWay = 0;
export const isActing = () => underWay > 0;

// Whether it was done. A mistake or a note is shown on this page alone.
export async function act(action, body) {
  clearNotes();
  byId("busy").hidden = ++underWay === 0;
  try {
    const { mistake = "", note = "", form, tab: next = tab } = await ask(action, body);
    byId("mistake").innerHTML = mistake;
    byId("note").innerHTML = note;
    if (form) openForm(form);
    if (query(next) !== query()) {
      sessionStorage.note = note;
      location.assign(query(next));
    }
    return !mistake;
  } catch {
    byId("closed").hidden = false;
    return false;
  } finally {
    byId("busy").hidden = --underWay === 0;
  }
}

export function clearNotes() {
  for (const id of ["mistake", "note"]) byId(id).replaceChildren();
}

function answerOf(box) {
  const control = box.querySelector("textarea, input");
  if (box.dataset.kind === "text_input") return control.value;
  if (box.dataset.kind === "checkbox") return control.checked;
  if (box.dataset.kind === "file_upload") return readFile(control);
  return [...box.querySelectorAll(":checked")].map((choice) => choice.value).filter(Boolean);
}

function openForm(html) {
  const dialog = document.querySelector("dialog");
  dialog.innerHTML = html;
  dialog.firstChild.onsubmit = async ({ submitter }) => {
    if (submitter.value !== "submit") return;
    const answers = await Promise.all([...dialog.querySelectorAll("fieldset")].map(answerOf));
    if (await act("submit", { answers })) return;
    dialog.querySelector("[role=alert]").replaceChildren(...byId("mistake").childNodes);
    dialog.showModal();
  };
  dialog.showModal();
}

byId("note").innerHTML = sessionStorage.note ?? "";
delete sessionStorage.note;
