import Slider from "rc-slider";
import Tooltip from "rc-tooltip";
import { useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import "rc-slider/assets/index.css";
import "rc-tooltip/assets/bootstrap.css";
import "./rc_slider.css";
import { drawForm, drawHue, line } from "./form.js";

const HANDLE = 14;

function HandleTooltip({ text, visible, children }) {
  const tooltip = useRef();
  useLayoutEffect(() => void (visible && tooltip.current?.forceAlign()));
  return <Tooltip ref={tooltip} placement="top" trigger={[]} overlay={text} visible={visible}>{children}</Tooltip>;
}

export default function mount(root, spec, kit) {
  const colour = kit.random.chance(0.5) && drawHue(kit);
  const styles = colour ? { track: { background: colour }, handle: { borderColor: colour } } : {};
  return drawForm(root, spec, kit, (holder, { vertical, steps, stops, texts, ruler }, show) => {
    const range = stops.length > 1;
    const withTooltip = (handle, { value, dragging }) => (
      <HandleTooltip text={texts[value]} visible={spec.readout === "attached" || dragging}>{handle}</HandleTooltip>
    );
    kit.style(holder, { padding: vertical ? "12px 5px" : "5px 12px" });
    flushSync(() => createRoot(holder).render(
      <Slider
        range={range} vertical={vertical} min={0} max={steps} defaultValue={range ? stops : stops[0]} allowCross={false} styles={styles}
        marks={Object.fromEntries(ruler.map((stop) => [stop, texts[stop]]))} onChange={(value) => show([value].flat())}
        handleRender={["attached", "dragging"].includes(spec.readout) ? withTooltip : undefined}
      />,
    ));
    return {
      stops: () => [...holder.querySelectorAll("[role=slider]")].map((handle) => Number(handle.ariaValueNow)),
      rail: () => line(kit, holder.querySelector(".rc-slider-rail"), vertical, HANDLE),
    };
  });
}
