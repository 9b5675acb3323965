// The entry point of a pupil's screen in a notebook, whose kernel holds the connection.
import { watchKernel } from "../carriers/notebook-kernel.js";
import { pupilView } from "./pupil-view.js";

export default {
  /** @param {{model: any, el: HTMLElement}} view */
  render({ model, el }) {
    const view = pupilView(el, (view, action) => model.send({ view, action }));
    /** @type {"gone" | "offline" | undefined} */
    let kernel;
    function show() {
      const [{ pupil, link }, kit] = [JSON.parse(model.get("_screen")), model.get("_kit")];
      const lost = link.refusal || (link.connected ? "" : kit.words.reconnecting);
      el.lang = pupil.language.replace("_", "-");
      view.show({ kit, shown: pupil, trouble: kernel ? kit.words[kernel] : lost });
    }
    model.on("change:_screen", show);
    show();
    const stopWatching = watchKernel(model.widget_manager, (trouble) => {
      if (trouble === kernel) return;
      kernel = trouble;
      show();
    });
    return () => {
      model.off("change:_screen", show);
      stopWatching();
      view.stop();
    };
  },
};
