// A scene is one table of the lesson. The library has worked them all out: no rule is known here.

function readSpot(stage, pile, number) {
  const [, , left, top] = stage.piles[pile];
  const [level, x, y, down] = stage.spots[number];
  return { pile, level, x: left + x, y: top + y, down };
}

/** Unpack the scenes, and link them into a tree. `written` holds the author's moves, in order. */
export function readScenes(data, written) {
  const scenes = [];
  for (const [index, [parentIndex, changes, arrows, remark]] of data.scenes.entries()) {
    const parent = scenes[parentIndex];
    const scene = {
      parent,
      arrows,
      depth: parent ? parent.depth + 1 : 0,
      spots: [...(parent?.spots ?? [])],
      remark: data.sentences[remark],
      question: data.questions[index],
      branches: [],
      tries: [],
      ...written[index],
    };
    for (const [pile, moved] of Object.entries(changes)) {
      for (let at = 0; at < moved.length; at += 2) {
        scene.spots[moved[at]] = readSpot(data.stage, Number(pile), moved[at + 1]);
      }
    }
    parent?.tries.push(scene);
    if (written[index]) parent?.branches.push(scene);
    // The first move of the variation that the scene is in. The main line has none.
    scene.variation = !parent || parent.branches[0] === scene ? parent?.variation : scene;
    scenes.push(scene);
  }
  return scenes;
}

/** The scene that a reader's move leads to, or else the sentence that refuses the move. */
export function replyTo(data, scene, piece, pile) {
  const kind = (index) => data.stage.piles[index][0];
  const dealing = scene.spots[piece].down;
  const matches = ({ arrows: [[lifted, to]] }) =>
    dealing
      ? scene.spots[lifted].down
      : lifted === piece && (to === pile || (kind(to) === "cell" && kind(pile) === "cell"));
  const { deal, rows } = scene.question;
  return (
    scene.tries.find(matches) ?? data.sentences[dealing ? deal : data.refusals[rows[piece]][pile]]
  );
}
