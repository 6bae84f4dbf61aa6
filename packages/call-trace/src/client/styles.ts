export const styles = `
.ct-launcher { position: absolute; top: 46px; right: 28px; }
.ct-launcher .ck-button { gap: 6px; height: 24px; color: var(--ck-text-2); }
.ct-launcher .ck-button[aria-expanded='true'] { color: var(--ck-accent); }
.ct-panel {
  --ct-top: 84px; position: absolute; top: var(--ct-top); right: 16px; display: flex; flex-direction: column;
  width: min(480px, 100% - 32px); min-height: 136px;
  overflow: hidden; border: 1px solid var(--ck-border); border-radius: 16px; background: var(--ck-surface);
  box-shadow: var(--ck-shadow);
}
.ct-panel > header { padding: 10px 8px 10px 12px; border-bottom: 1px solid var(--ck-border); }
.ct-panel > footer { flex: none; height: 34px; padding: 0 8px 0 14px; border-top: 1px solid var(--ck-border); }
.ct-panel > .ck-notice { margin: 8px 12px; }
.ct-panel > .ck-list { flex: auto; padding: 4px 0; }
.ct-row { --ct-line: color-mix(in srgb, var(--ck-text) 26%, var(--ck-surface)); display: flex; padding: 0 6px 0 10px; }
.ct-row[data-context='true'] .ct-call { opacity: 0.55; }
.ct-rail, .ct-node { position: relative; flex: none; width: 18px; }
.ct-rail::before, .ct-rail::after, .ct-node::before, .ct-node::after { position: absolute; left: 8px; box-sizing: border-box; }
.ct-rail[data-continues='true']::before { content: ''; top: 0; bottom: 0; border-left: 1px solid var(--ct-line); }
.ct-rail[data-branch='true']::after {
  content: ''; top: 0; width: 12px; height: 15px; border: solid var(--ct-line); border-width: 0 0 1px 1px;
  border-bottom-left-radius: 7px;
}
.ct-node::before { content: ''; top: 10px; left: 4px; width: 9px; height: 9px; border-radius: 50%; background: var(--ck-tone); }
.ct-node[data-parent='true']::after { content: ''; top: 22px; bottom: 0; border-left: 1px solid var(--ct-line); }
.ct-call {
  display: grid; grid-template-columns: minmax(0, 1fr) 76px 8px; align-items: center; column-gap: 10px; width: 100%;
  padding: 4px 8px 4px 6px; border: 0; border-radius: 8px; background: transparent; color: inherit; font: inherit;
  text-align: left; cursor: pointer;
}
.ct-call::after {
  content: ''; grid-area: 1 / 3 / 3; width: 5px; height: 5px; border: solid var(--ck-text-3); border-width: 0 1.5px 1.5px 0;
  rotate: -45deg;
}
.ct-call[aria-expanded='true']::after { rotate: 45deg; }
.ct-call:hover { background: var(--ck-hover); }
.ct-name { flex: none; max-width: 60%; font-weight: 600; }
.ct-subject { font: 12px/20px var(--ck-mono); }
.ct-duration { text-align: right; }
.ct-bar { height: 4px; border-radius: 2px; background: var(--ck-fill); }
.ct-bar > span { display: block; min-width: 3px; height: 100%; border-radius: 2px; background: var(--ck-tone); }
.ct-detail { padding: 0 8px 8px 6px; }
.ct-detail h4 { margin: 6px 0 2px; color: var(--ck-text-2); font-size: 12px; font-weight: 500; }
.ct-detail p { margin: 4px 0 0; overflow-wrap: anywhere; }
.ct-detail .ck-code { max-height: 200px; }
@media (prefers-reduced-motion: no-preference) {
  .ct-row[data-status='running'] .ct-node::before { animation: ct-pulse 0.8s infinite alternate; }
}
@keyframes ct-pulse { to { opacity: 0.3; } }
`
