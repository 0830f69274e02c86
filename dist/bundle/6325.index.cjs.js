"use strict";exports.id=6325,exports.ids=[6325],exports.modules={76325:((C,p,o)=>{o.r(p),o.d(p,{mendOrExplain:()=>I});var a=o(38815),A=o(78552),P=o(59553),f=o(30353);const D=200,d=/[^\t\n -~\x85\xa0-\ufffd]/g;function I(i,e){
const t=new a.HN,r=(0,a.hR)(e,{lineCounter:t,prettyErrors:!1,uniqueKeys:!1}),[_]=r.flatMap(({errors:n})=>n).sort((n,l)=>n.pos[0]-l.pos[0]);if(_){const{line:n}=t.linePos(Math.min(_.pos[0],e.trimEnd().length)),
l=e.slice(t.lineStarts[n-1],t.lineStarts[n]);throw new A.$8([{file:i,line:n,message:O(_,l)}])}const u=[],h=e.search(d)>=0;for(const n of r)(0,a.YR)(n,(l,s)=>{if(!(0,a.Ll)(s)||!s.range)return;const[c,E]=s.
range;if(h&&(0,a.jn)(s)&&e.slice(c,E).search(d)>=0){const m=JSON.stringify(s.value).replace(d,P.Vg);u.push([c,E,m+e.slice(c,E).replace(/[^\n]/g,"")])}if(h||!(0,a.P3)(s)||!s.flow)return;const T=" ".repeat(
Math.min(t.linePos(c).col,D));return u.push([c,E,e.slice(c,E).replaceAll(`
`,`
${T}`)]),a.YR.SKIP});const M=u.map(([n,,l],s)=>e.slice(u[s-1]?.[1]??0,n)+l).join("")+e.slice(u.at(-1)?.[1]??0);return h?I(i,M.replace(d," ")):M}function O({code:i,message:e},t){if(i==="RESOURCE_EXHAUS\
TION")return f.gZ;if(t.startsWith("```"))return"Remove the Markdown code fence around the YAML.";const r=t.replace(/"[^"]*"|'[^']*'/g,"");return r.includes("\xA0")?"This line has a non-breaking space,\
 as pasted text often does. Retype it.":i!=="TAB_AS_INDENT"&&/\{\{\s*\w/.test(r)?f.nF:r.includes("${")&&/[[{,]/.test(r.replaceAll("${",""))?'Inside [ ] and { }, a variable needs quotes: "${NAME}".':`I\
nvalid YAML: ${e}.${{BAD_DQ_ESCAPE:" Use single quotes for text with backslashes.",BLOCK_AS_IMPLICIT_KEY:' Check the indentation, and put text that holds ": " in quotes.',MULTILINE_IMPLICIT_KEY:" Chec\
k that each key is followed by a colon and a space.",UNEXPECTED_TOKEN:" Put text that starts with a bracket, a brace or a quote in quotes."}[i]??""}`}})};
