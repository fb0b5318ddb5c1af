// The channel: keeps it as the seat sees it, and passes on presses.

import { act, byId, isActing, query, tab } from "./api.js";

const NEAR_THE_END = 80;
const [channel, list, welcome] = [document.querySelector("main"), byId("posts"), byId("welcome")];
const drawn = new Map();
let following = true;
let lastTop = 0;
let awaited = null; // this page's own action, until its result is drawn
let result = null; // the id of the post that is kept on the screen

// `pressed` is the id of the post whose button or menu was used.
export function awaitResult(pressed = null) {
  awaited = { pressed };
}

// Returns the ids of the new posts.
function draw(posts) {
  for (const [id, { element }] of drawn) {
    if (!posts.some((post) => post.id === id) && drawn.delete(id)) element.remove();
  }
  const added = posts.map((post) => post.id).filter((id) => !drawn.has(id));
  for (const { id, html } of posts) {
    const old = drawn.get(id);
    if (old?.html === html) continue;
    const element = document.createRange().createContextualFragment(html).firstElementChild;
    if (old) old.element.replaceWith(element);
    else list.append(element);
    drawn.set(id, { html, element });
  }
  return added;
}

// An action's result is its first new post, or else the post that was pressed.
function findResult(added, wasAtTheEnd) {
  if (awaited && added.length) [following, result] = [true, added.length > 1 ? added[0] : null];
  else if (awaited?.pressed) [following, result] = [false, awaited.pressed];
  else if (added.length && result) [following, result] = [following || wasAtTheEnd, null];
  awaited = null;
}

function listChannels(channels) {
  const options = channels.map(({ id, label }) => new Option(label, id, false, id === tab.channel));
  byId("channel").replaceChildren(...options);
}

// The welcome stays where it was first read, under the posts that laid the table.
function placeWelcome(posts) {
  const key = `welcome ${location.pathname} ${tab.channel}`;
  sessionStorage[key] ??= posts.findLast((post) => !post.html.includes('class="private'))?.id;
  const before = drawn.get(sessionStorage[key]);
  if (before) before.element.after(welcome);
  else list.prepend(welcome);
}

export async function watch() {
  for (let version = ""; ; ) {
    const news = await (await fetch(`posts${query({ after: version })}`)).json();
    if (news.channel === tab.channel) {
      const wasAtTheEnd = atTheEnd();
      findResult(draw(news.posts), wasAtTheEnd);
      listChannels(news.channels);
    } else if (!isActing()) {
      // The seat has been taken out of this channel, or another tab has started afresh.
      location.replace(query({ channel: news.channel }));
    }
    if (version === "") placeWelcome(news.posts);
    list.dataset.version = version = news.version;
    keepUp();
  }
}

function atTheEnd() {
  return channel.scrollHeight - channel.scrollTop - channel.clientHeight < NEAR_THE_END;
}

function keepUp() {
  if (!list.querySelector(".menu[open]")) {
    if (following) channel.scrollTop = channel.scrollHeight;
    drawn.get(result)?.element.scrollIntoView({ block: "nearest" });
    // A redrawn post may have grown taller than the screen, and its buttons must stay in reach.
    if (!following) drawn.get(result)?.element.lastElementChild.scrollIntoView({ block: "nearest" });
  }
  // A post that is deleted or redrawn moves the channel too, and must not pass for the reader scrolling.
  lastTop = channel.scrollTop;
}

// Pictures load late, and suggestions take room from the channel.
const resizes = new ResizeObserver(keepUp);
resizes.observe(list);
resizes.observe(channel);

channel.onscroll = () => {
  if (channel.scrollTop === lastTop) return;
  if (result || atTheEnd() || channel.scrollTop < lastTop) following = atTheEnd();
  result = null;
  lastTop = channel.scrollTop;
};

list.addEventListener(
  "toggle",
  ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }),
  true,
);

// As in Discord, a menu that is full takes no more ticks.
function limitTicks(menu) {
  const full = menu.querySelectorAll(":checked").length >= Number(menu.dataset.most);
  for (const box of menu.querySelectorAll("input")) box.disabled = full && !box.checked;
}

list.addEventListener("toggle", ({ target }) => limitTicks(target), true);
list.onchange = ({ target }) => limitTicks(target.closest(".menu"));

list.onclick = async ({ target }) => {
  target.closest(".spoiler")?.classList.add("shown");
  target.closest("img")?.classList.toggle("enlarged");
  const button = target.closest("article button");
  if (!button) return;
  const [post, control] = [button.closest("article"), button.closest("[data-route]")];
  const press = { post: post.dataset.id, route: control.dataset.route };
  if (control !== button) {
    const ticked = [...control.querySelectorAll(":checked")].map((box) => box.value);
    press.chosen = button.value ? [button.value] : ticked;
    control.open = false;
    if (press.chosen.length < Number(control.dataset.least)) return;
  }
  awaitResult(press.post);
  await act("press", press);
};
