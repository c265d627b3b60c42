export default async function mount(root, spec, kit) {
  const view = kit.style(kit.add(root, "div"), { height: "100%", "overflow-y": "scroll" });
  kit.add(root, "style", { textContent: "::-webkit-scrollbar { width: 12px } ::-webkit-scrollbar-thumb { background: var(--dim) }" });
  const rows = spec.entries.map((textContent) => kit.style(kit.add(view, "div", { textContent }), { padding: 4 }));
  return () => {
    const gear = view.clientHeight / view.scrollHeight;
    return {
      model: view.scrollTop, view: kit.box(view), gear,
      thumb: kit.box({ x: view.clientWidth, y: view.scrollTop * gear, width: 12, height: view.clientHeight * gear }),
      entries: Object.fromEntries(rows.map((row) => [row.textContent, kit.box(row)])),
    };
  };
}
