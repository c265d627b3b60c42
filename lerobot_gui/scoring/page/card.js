
// One episode's card: its player, and what the policy saw, chose and said.

const INDEX = JSON.parse(document.querySelector("#index").textContent), CARD_WIDTH = 960;

// Text is always set as text, never as markup.
const add = (parent, tag, properties = {}) => parent.appendChild(Object.assign(document.createElement(tag), properties));
const point = ([x, y]) => `(${x.toFixed(0)}, ${y.toFixed(0)})`;

/** The first press and the last release. */
function ends(path) {
  return [path.find(([, , down]) => down), path.findLast(([, , down], at) => !down && path[at - 1]?.[2])];
}

function misses({ path, reference, box }) {
  const [press, release] = ends(reference), wanted = [press, release ?? reference.at(-1)]; // an expert that steers has not let go yet
  return ends(path).flatMap((made, end) => {
    if (!made) return [];
    const near = box ? [0, 1].map((axis) => Math.min(Math.max(made[axis], box[axis]), box[axis + 2])) : wanted[end];
    const miss = near ? `, ${Math.hypot(made[0] - near[0], made[1] - near[1]).toFixed(0)} px from the reference` : "";
    return `${["Press", "Release"][end]} at ${point(made)}${miss}.`;
  });
}

function verdict({ outcome, answer, grounding, policy_reason: reason }) {
  const said = [outcome, reason, grounding?.confidence != null && `confidence ${grounding.confidence.toFixed(2)}`].filter(Boolean);
  return [said.length && `It said: ${said.join(", ")}.`, answer && `The right answer: ${answer}.`];
}

function addControls(caption, player, large) {
  const controls = add(caption, "div", { className: "controls" });
  const play = (playing) => (button.textContent = (player.playing = playing) ? "Pause" : "Play");
  const button = add(controls, "button", { onclick: () => play(!player.playing) });
  const slider = add(controls, "input", { type: "range", min: 0, max: player.last, ariaLabel: "Step" });
  slider.oninput = () => {
    play(false);
    player.step = slider.valueAsNumber;
    player.draw();
  };
  play(player.playing);
  if (!large) {
    const enlarge = add(controls, "a", { textContent: "Enlarge" });
    player.canvas.onclick = () => enlarge.click();
  }
  return slider;
}

function addGrounding(caption, { elements, candidates, text }, player, open) {
  const details = add(caption, "details", { open });
  add(details, "summary", { textContent: "What it chose and read" });
  for (const [title, found] of [["Chosen, in turn", elements], ["Candidates", candidates]]) {
    if (!found.length) continue;
    add(details, "small", { textContent: title });
    const list = add(details, "ul");
    for (const [name, box, score] of found) {
      add(list, "li", { textContent: `${score.toFixed(2)} ${name ? `“${name}”` : "a shape"}, ${point(box)} to ${point(box.slice(2))}` });
    }
  }
  const read = add(details, "details", { ontoggle: () => ((player.boxesText = read.open), player.draw()) });
  add(read, "summary", { textContent: `The ${text.length} lines that it read` });
  add(read, "small", { textContent: text.map(([line]) => line).join(" │ ") });
}

function addCommand(caption, command, open) {
  const details = add(caption, "details", { open });
  add(details, "summary", { textContent: "Play it again" });
  const row = add(details, "div", { className: "command" }), code = add(row, "code", { textContent: command });
  add(row, "button", { textContent: "Copy" }).onclick = async ({ target }) => {
    getSelection().selectAllChildren(code);
    await navigator.clipboard.writeText(command);
    target.textContent = "Copied";
  };
  if (/--(policy|root)=/.test(command)) add(details, "small", { textContent: "A folder stands by its name alone: give its path." });
}

function addCard(parent, episode, side, large) {
  const figure = add(parent, "figure"), screen = add(figure, "div", { className: "screen" }), caption = add(figure, "figcaption");
  const canvas = add(screen, "canvas", { width: 1, height: 1, role: "img", ariaLabel: "The episode" });
  const player = new Player(episode, canvas, large ? Infinity : CARD_WIDTH, (step) => {
    const action = episode.path[step - 1];
    slider.value = figure.dataset.step = step;
    status.textContent = `Step ${action ? step : 0} of ${episode.path.length}`;
    if (action?.[0] >= 0) status.textContent += `: ${point(action)}, button ${action[2] ? "down" : "up"}`;
  });
  player.playing &&= !large;
  const slider = addControls(caption, player, large), status = add(caption, "output", { textContent: "Step", ariaLive: "off" });
  if (INDEX.scored) add(caption, "b", { className: episode.reason ? "failed" : "done", textContent: `${side}${episode.reason ?? "done"} ` });
  add(caption, "q", { textContent: episode.instruction });
  const meaning = INDEX.failures[episode.reason];
  for (const facts of [[episode.error ?? (meaning && `${meaning}.`), ...verdict(episode)], INDEX.scored ? misses(episode) : []]) {
    add(caption, "small", { textContent: facts.filter(Boolean).join(" ") });
  }
  const names = [episode.category, episode.implementation, `episode ${episode.number}`, `seed ${episode.source_id}`];
  add(caption, "small", { textContent: names.filter(Boolean).join(" · ") });
  if (episode.grounding) addGrounding(caption, episode.grounding, player, large);
  if (episode.command) addCommand(caption, episode.command, large);
}
