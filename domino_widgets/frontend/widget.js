// The entry point for anywidget, where the carrier is the kernel.
import { mount } from "./app.js";

export default {
  /** @param {{model: any, el: HTMLElement}} view */
  render({ model, el }) {
    return mount(el, {
      kit: model.get("_kit"),
      screen: () => model.get("_screen"),
      send: (action) => model.send(action),
      subscribe(listener) {
        model.on("change:_screen", listener);
        return () => model.off("change:_screen", listener);
      },
    });
  },
};
