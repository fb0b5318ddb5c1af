// Requests to the table, from this page's seat.

export const byId = (id) => document.getElementById(id);
export const seat = byId("seat").value;

export async function ask(action, body) {
  const response = await fetch(`${action}?seat=${seat}`, { method: "POST", body: JSON.stringify(body) });
  return response.ok ? response.json() : { mistake: `${response.status} ${response.statusText}` };
}

let underWay = 0;

// Whether it was done. A mistake is shown on this page alone.
export async function act(action, body) {
  byId("mistake").replaceChildren();
  byId("busy").hidden = ++underWay === 0;
  try {
    const { mistake, form } = await ask(action, body);
    if (mistake) byId("mistake").innerHTML = mistake;
    if (form) openForm(form);
    return !mistake;
  } catch {
    byId("closed").hidden = false;
    return false;
  } finally {
    byId("busy").hidden = --underWay === 0;
  }
}

function openForm(html) {
  const dialog = document.querySelector("dialog");
  dialog.innerHTML = html;
  dialog.firstChild.onsubmit = async ({ submitter }) => {
    const texts = [...dialog.querySelectorAll("textarea")].map((box) => box.value);
    if (submitter.value === "submit" && !(await act("submit", { texts }))) dialog.showModal();
  };
  dialog.showModal();
}
