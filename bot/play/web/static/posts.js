// The channel: keeps it as the seat sees it, and passes on presses.

import { act, byId, seat } from "./api.js";

const NEAR_THE_END = 80;
const [channel, list, welcome] = [document.querySelector("main"), byId("posts"), byId("welcome")];
const drawn = new Map();
let following = true;
let lastTop = 0;

export function follow() {
  following = true;
}

function draw(posts) {
  for (const [id, { element }] of drawn) {
    if (!posts.some((post) => post.id === id) && drawn.delete(id)) element.remove();
  }
  for (const { id, html } of posts) {
    const old = drawn.get(id);
    if (old?.html === html) continue;
    const element = document.createRange().createContextualFragment(html).firstElementChild;
    if (old) old.element.replaceWith(element);
    else list.append(element);
    drawn.set(id, { html, element });
  }
}

// The welcome stays where it was first read, under the posts that laid the table.
function placeWelcome(posts) {
  const key = `welcome ${location.pathname}`;
  sessionStorage[key] ??= posts.findLast((post) => !post.html.includes('class="private'))?.id;
  const before = drawn.get(sessionStorage[key]);
  if (before) before.element.after(welcome);
  else list.prepend(welcome);
}

export async function watch() {
  for (let version = ""; ; ) {
    const news = await (await fetch(`posts?seat=${seat}&after=${version}`)).json();
    draw(news.posts);
    if (version === "") placeWelcome(news.posts);
    list.dataset.version = version = news.version;
    keepUp();
  }
}

function keepUp() {
  if (following && !list.querySelector(".menu[open]")) channel.scrollTop = channel.scrollHeight;
  // A post that is deleted or redrawn moves the channel too, and must not pass for the reader scrolling up.
  lastTop = channel.scrollTop;
}

// Pictures load late, and suggestions take room from the channel.
const resizes = new ResizeObserver(keepUp);
resizes.observe(list);
resizes.observe(channel);

channel.onscroll = () => {
  const atTheEnd = channel.scrollHeight - channel.scrollTop - channel.clientHeight < NEAR_THE_END;
  if (atTheEnd || channel.scrollTop < lastTop) following = atTheEnd;
  lastTop = channel.scrollTop;
};

list.addEventListener(
  "toggle",
  ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }),
  true,
);

list.onclick = async ({ target }) => {
  target.closest(".spoiler")?.classList.add("shown");
  target.closest("img")?.classList.toggle("enlarged");
  const button = target.closest("article button");
  if (!button) return;
  const [post, control] = [button.closest("article"), button.closest("[data-route]")];
  const press = { post: post.dataset.id, route: control.dataset.route };
  if (control === button) {
    follow();
  } else {
    const ticked = [...control.querySelectorAll(":checked")].map((box) => box.value);
    press.chosen = button.value ? [button.value] : ticked;
    control.open = false;
    if (!press.chosen.length) return;
    if (ticked.length) follow();
  }
  await act("press", press);
};
