// The entry point of the teacher's screen in a notebook.
import { watchKernel } from "../carriers/notebook-kernel.js";
import { deskView } from "./desk.js";

export default {
  /** @param {{model: any, el: HTMLElement}} view */
  render({ model, el }) {
    const kit = model.get("_kit");
    const view = deskView(el, kit, (action) => model.send(action));
    const show = () => view.show(JSON.parse(model.get("_screen")));
    el.lang = model.get("_lang");
    model.on("change:_screen", show);
    show();
    const stopWatching = watchKernel(model.widget_manager, (trouble) =>
      view.warn(trouble && kit.words[trouble]),
    );
    return () => {
      model.off("change:_screen", show);
      stopWatching();
      view.stop();
    };
  },
};
