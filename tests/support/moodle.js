// How Moodle keeps SCORM 1.2 values, faults and all, for lms.js and for tests in Node.
// It follows what mod/scorm does in datamodels/scorm_12.js, request.js, lib.php and locallib.php.
const [STATUS, SCORE] = ["cmi.core.lesson_status", "cmi.core.score.raw"];

/** The server's part of a commit. It is not told whether the visit is a review. */
function moodleStores(record, values, forceCompleted) {
  Object.assign(record, values);
  if (forceCompleted && SCORE in record && record[STATUS] === "incomplete") {
    record[STATUS] = "completed";
  }
}

/**
 * The API of one load of the player's page, which may outlive several loads of its frame.
 * `post(values)` gives an HTTP status, or throws if there is no connection.
 */
function moodlePlayer(record, core, post) {
  const review = record[STATUS] === "completed";
  const visit = { ...core, lesson_mode: review ? "review" : "normal" };
  if (review) visit.credit = "no-credit";
  const fixed = Object.fromEntries(Object.entries(visit).map(([k, v]) => [`cmi.core.${k}`, v]));
  const rowsAtLoad = Object.keys(record).filter((name) => /interactions.\d+.id/.test(name)).length;
  const offered = { ...record };
  let [values, rows, running, error] = [{}, 0, false, 0];

  function answer(code, value = "true", otherwise = "false") {
    error = code;
    return code ? otherwise : value;
  }

  function commit() {
    // A value counts as sent before it is sent, so one that is lost is not sent again.
    const news = Object.entries(values).filter(([name, value]) => offered[name] !== value);
    Object.assign(offered, Object.fromEntries(news));
    try {
      return answer(post(Object.fromEntries(news.map(([k, v]) => [k, `${v}`]))) === 200 ? 0 : 101);
    } catch {
      // It tries a beacon, which is lost as well, and has no answer to wait for.
      return answer(0);
    }
  }

  return {
    LMSInitialize() {
      // Even a call that fails goes back to what was last offered to the server.
      [values, rows] = [{ ...offered }, rowsAtLoad];
      values[STATUS] ??= "not attempted";
      const code = running ? 101 : 0;
      running = true;
      return answer(code);
    },
    LMSGetValue(name) {
      const value = name === "cmi.interactions._count" ? rows : (fixed[name] ?? values[name] ?? "");
      return answer(running ? 0 : 301, value, "");
    },
    LMSSetValue(name, value) {
      const row = Number(name.match(/interactions.(\d+)/)?.[1] ?? -1);
      if (!running || row > rows) return answer(running ? 201 : 301);
      if (row === rows) rows += 1;
      values[name] = name.includes(".score.") ? Number(value) : value;
      return answer(0);
    },
    LMSCommit: () => (running ? commit() : answer(301)),
    LMSFinish() {
      if (!running) return answer(301);
      running = false;
      if (values[STATUS] === "not attempted") values[STATUS] = "completed";
      return commit();
    },
    LMSGetLastError: () => `${error}`,
  };
}

Object.assign(globalThis, { moodleStores, moodlePlayer });
