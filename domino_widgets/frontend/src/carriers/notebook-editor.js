// The entry point of the editor in a notebook.
import { editorPaging } from "../editor/paging.js";
import { widget } from "./notebook.js";

export default widget(editorPaging);
