export const reportStyle = `
body { max-width: 46rem; margin: 3rem auto; padding: 0 1.5rem; color: #1a1d21; background: #fff;
  font: 16px/1.55 Charter, Cambria, Georgia, 'DejaVu Sans', serif; }
h1, h2, h3, nav, table, figcaption, dl, .note { font-family: system-ui, 'DejaVu Sans', sans-serif; }
h1 { margin-bottom: 0.25rem; font-size: 1.7rem; }
h2 { margin-top: 2.5rem; padding-bottom: 0.25rem; border-bottom: 1px solid #d9dce0; font-size: 1.15rem; }
h3 { margin: 1.75rem 0 0; font-size: 1rem; }
a { color: #0d7068; }
nav a { margin-right: 1rem; font-size: 0.85rem; }
#references p { margin: 0.5rem 0; padding-left: 2rem; text-indent: -2rem; overflow-wrap: anywhere; }
figure { margin: 2rem 0; break-inside: avoid; }
svg { max-width: 100%; height: auto; }

figcaption { margin: 0 0 0.5rem; font-size: 0.9rem; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; border-block: 1.5px solid; font-size: 0.82rem; font-variant-numeric: tabular-nums; }
th { border-bottom: 1px solid; font-weight: normal; vertical-align: bottom; }
th, td { padding: 0.2rem 0.55rem; text-align: left; }
.number { text-align: right; }
td.number { white-space: nowrap; }
.ipa { font-family: 'DejaVu Sans', sans-serif; }
.note, dl { font-size: 0.82rem; }
dl { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: 0.2rem 1rem; }
dt { color: #555b63; }
dd { margin: 0; overflow-wrap: anywhere; }
@media print { body { margin: 0; max-width: none; } nav { display: none; } }
`;
