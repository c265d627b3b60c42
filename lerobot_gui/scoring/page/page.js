
// The filters, the list and the enlarged episode. The address holds their state, after its hash sign.

const PAGE = 48, FIRST = ["all failures", "differ", "only A", "only B", "both", "neither", "done"];
const [main, more, dialog, enlarged] = ["main", "#more", "dialog", "#enlarged"].map((each) => document.querySelector(each));
const filters = [...document.querySelectorAll("select")], marks = document.querySelectorAll(".marks");
let loaded = 0, listed, waiting = [], room = 0, opened;

const state = () => new URLSearchParams(location.hash.slice(1));

function address(changes) {
  const next = state();
  next.delete("all");
  for (const [name, value] of Object.entries(changes)) value === "" ? next.delete(name) : next.set(name, value);
  return `#${next.size ? next : "all"}`; // an empty one would scroll to the top
}

const passes = (tags, some = filters) => some.every(({ id }) => !state().get(id) || tags[id].includes(state().get(id)));

function addEpisode(parent, at, large) {
  const article = add(parent, "article"), sides = JSON.parse(document.getElementById(`episode-${at}`).textContent);
  sides.forEach((episode, side) => addCard(article, episode, sides.length > 1 ? `${"AB"[side]}: ` : "", large));
  article.dataset.number = INDEX.episodes[at].number;
}

/** Each option counts what it would show, given the other filter. */
function fillFilter(select) {
  const left = INDEX.episodes.filter((tags) => passes(tags, filters.filter((each) => each !== select)));
  const found = [...new Set(INDEX.episodes.flatMap((tags) => tags[select.id]))].sort();
  const first = select.id === "result" ? FIRST.filter((name) => main.matches(".pairs") ? name !== "done" : found.includes(name)) : [];
  select.replaceChildren(new Option(`all (${left.length})`, ""));
  for (const name of new Set([...first, ...found])) {
    select.add(new Option(`${name} (${left.filter((tags) => tags[select.id].includes(name)).length})`, name));
  }
  select.value = state().get(select.id) ?? "";
}

/** Shows what the address asks for, as far as the file has been read. */
function update() {
  const wanted = state(), chosen = JSON.stringify(filters.map(({ id }) => wanted.get(id)));
  Player.marks = wanted.get("marks") !== "off";
  marks.forEach((box) => (box.checked = Player.marks));
  if (chosen !== listed) {
    clear(main);
    filters.forEach(fillFilter);
    [listed, room, waiting] = [chosen, PAGE, [...INDEX.episodes.keys()].filter((at) => passes(INDEX.episodes[at]))];
  }
  for (; room && waiting[0] < loaded; room--) addEpisode(main, waiting.shift(), false);
  for (const link of main.querySelectorAll("a")) link.href = address({ episode: link.closest("article").dataset.number });
  more.hidden = Boolean(room) || !waiting.length;

  const at = INDEX.episodes.findIndex(({ number }, each) => each < loaded && String(number) === wanted.get("episode"));
  if (at === opened) return;
  clear(enlarged);
  if ((opened = at) < 0) return dialog.close();
  addEpisode(enlarged, at, true);
  dialog.showModal();
}

function arrived(count) {
  loaded = count;
  if (listed === undefined || (room && waiting[0] < loaded) || state().get("episode") === String(INDEX.episodes[count - 1].number)) update();
}

const go = (changes) => (location.hash = address(changes));
for (const select of filters) select.onchange = () => go({ [select.id]: select.value });
for (const box of marks) box.onchange = () => go({ marks: box.checked ? "" : "off" });
more.onclick = () => ((room = PAGE), update());
dialog.onclose = () => dialog.open || opened < 0 || go({ episode: "" });
document.querySelector("#close").onclick = () => dialog.close();
document.querySelector("#actual").checked = innerWidth < 800;
onhashchange = () => (update(), inView.forEach((player) => player.draw()));
setInterval(() => inView.forEach((player) => (!dialog.open || dialog.contains(player.canvas)) && player.tick()), STEP);
