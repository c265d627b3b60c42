// For plugins that look for jQuery on the window. Import it before them.
import $ from "jquery";

window.jQuery = $;
export default $;
