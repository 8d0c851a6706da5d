// A scene is one table of the lesson. The library has worked them all out: no rule is known here.

/** Where each piece lies. One rests on another piece, or on the complement of a pile. */
function spotsOf(data, scene) {
  const spots = [];
  const corner = (pile) => {
    const [x, y] = data.stage.piles[pile].slice(-2);
    return { pile, level: -1, x, y };
  };
  const spotOf = (piece) => {
    if (spots[piece]) return spots[piece];
    const [on, x, y, down] = scene.rests[piece];
    const under = on < 0 ? corner(~on) : spotOf(on);
    spots[piece] = {
      pile: under.pile,
      level: under.level + 1,
      x: under.x + x,
      y: under.y + y,
      down,
    };
    return spots[piece];
  };
  return scene.rests.map((_, piece) => spotOf(piece));
}

/** Unpack the scenes, and link them into a tree. Those that are `written` are the lesson's steps. */
function readScenes(data) {
  const scenes = [];
  for (const [index, given] of data.scenes.entries()) {
    const parent = scenes[given.parent];
    const depth = parent ? parent.depth + 1 : 0;
    const rests = Object.assign([...(parent?.rests ?? [])], given.changes);
    const label = `${depth}.\xa0${given.label}`;
    const scene = { ...given, index, parent, depth, label, rests, branches: [], tries: [] };
    parent?.tries.push(scene);
    if (scene.written) parent?.branches.push(scene);
    // The first move of the variation that the scene is in. The main line has none.
    scene.variation = !parent || parent.branches[0] === scene ? parent?.variation : scene;
    scenes.push(scene);
  }
  return scenes;
}

/** A reader's move as text, and the scene that it leads to or else the sentence that refuses it. */
function replyTo(data, scene, card, pile) {
  const move = card.spot.down ? "reserve" : `${card.text}>${pile.target}`;
  const after = scene.tries.find((each) => each.move === move);
  const { deal, rows } = scene.question;
  const sentence = card.spot.down ? deal : data.refusals[rows[card.piece]][pile.index];
  return { move, after, refusal: after ? "" : data.sentences[sentence] };
}
