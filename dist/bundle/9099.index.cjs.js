"use strict";exports.id=9099,exports.ids=[9099],exports.modules={37338:((S,P,i)=>{i.d(P,{B:()=>O,D:()=>f});var g=i(73024),R=i(76760),M=i(58587),v=i(91928),D=i(36714),w=i(62791),A=i(24121),W=i(78953);function f(a,d,y){
const E=I("--format",a.format??"console"),T=(a.report??[]).map(U),C=async(c,n,t)=>c==="json"&&y?y(n):(0,A.B)(c,n,{color:t,reproduce:(0,D.n)(d,n.baseline)}),_=[E,...T.map(({format:c})=>c)],B=async c=>{
for(const{format:n,path:t}of T)O(t,await C(n,c,!1))};return{format:E,withTrend:_.includes("html")||_.includes("markdown"),writeFiles:B,async show(c){return process.stdout.write(await C(E,c,(0,W.cE)(process.
stdout))),await B(c),c.verdict.passed}}}function O(a,d){const y=(0,v.projectPath)(process.cwd(),a);try{(0,g.mkdirSync)((0,R.dirname)(y),{recursive:!0}),(0,g.writeFileSync)(y,d)}catch(E){throw new w.eb(
`Cannot write ${a}: ${(0,w.bD)(E)}`)}}function I(a,d){return(0,M.ZY)(a,d,()=>(0,M.HU)(d,A.E))}function U(a){const[,d,y]=/^([^=]+)=(.+)$/s.exec(a)??[];if(!d||!y)throw new w.eb(`--report must be FORMAT=\
FILE, such as html=report.html, not "${a}".`);return{format:I("The format of --report",d),path:y}}}),39099:((S,P,i)=>{i.r(P),i.d(P,{types:()=>c});var g=i(86041),R=i(91249),M=i(50393),v=i(13856);const D=/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
function w(n){return JSON.stringify(n).replace(D,v.Vg)}function A(n,t){if(typeof n!="string")return"";const e=n.replace(D," ").replace(/\s+/g," ").trim();return e&&`${t}/** ${e.replaceAll("*/","*\\/").
replace(/(?<!\w)@/g,"\\@")} */
`}const W=64;function f(n,t){if(n===!1)return"never";if(!(0,v.OW)(n)||t.depth>W)return"unknown";const e={...t,depth:t.depth+1},o=s=>s.map(l=>f(l,e)),u=[typeof n.$ref=="string"?e.reference(n.$ref,e):"u\
nknown",I(n,e),...[n.anyOf,n.oneOf].filter(Array.isArray).map(s=>O(o(s))),...Array.isArray(n.allOf)?o(n.allOf):[]].filter(s=>s!=="unknown"),r=u.length>1?u.map(s=>`(${s})`).join(" & "):u[0]??"unknown";
return n.nullable===!0?O([r,"null"]):r}function O(n){return n.includes("unknown")?"unknown":[...new Set(n)].join(" | ")||"never"}function I(n,t){const e=n.const===void 0?n.enum:[n.const];if(Array.isArray(
e))return O(e.map(r=>r!==null&&typeof r=="object"?"object":w(r)));const o={...t,nested:!0},u=new Set([n.type??(n.properties?"object":"any")].flat());return O([...u].map(r=>r==="object"?a(n,o):r==="arr\
ay"?U(n,o):r==="integer"?"number":r==="string"||r==="number"||r==="boolean"||r==="null"?r:"unknown"))}function U(n,t){const[e,o]=Array.isArray(n.items)?[n.items,n.additionalItems]:[Array.isArray(n.prefixItems)?
n.prefixItems:[],n.items];if(e.length===0)return`Array<${f(o,t)}>`;const u=typeof n.minItems=="number"?n.minItems:0,r=e.map((l,j)=>j<u?f(l,t):`(${f(l,t)})?`),s=o===!1||n.maxItems===e.length;return`[${[
...r,...s?[]:[`...(${f(o,t)})[]`]].join(", ")}]`}function a(n,t){const e=Object.entries((0,v.OW)(n.properties)?n.properties:{}),o=n.patternProperties?!0:n.additionalProperties;if(e.length===0)return o===
void 0&&(n.$ref||n.anyOf||n.oneOf||n.allOf)?"unknown":`{ [key: string]: ${o===void 0&&n.properties!==void 0?"never":f(o,t)} }`;const u=new Set(Array.isArray(n.required)?n.required:[]),r=`${t.indent}  `,
s=e.map(([l,j])=>`${A((0,v.OW)(j)&&j.description,r)}${r}${w(l)}${u.has(l)?"":"?"}: ${f(j,{...t,indent:r})};
`);return o&&s.push(`${r}[key: string]: unknown;
`),`{
${s.join("")}${t.indent}}`}function d(n,t=""){const e=y(t),o=[],u=[...new Map(n.tools.map(r=>[r.name,r])).values()].map(r=>{const s=E(r.inputSchema??{type:"object"},e,o);return`${A(r.description,"  ")}\
  ${w(r.name)}: {
    input: ${s};
  };
`});return["// Written by `mcp-eval types` from the server's tool list. Run it again when the tools change.\n",`export type ${e} = {
${u.join("")}};
`,...o].join(`
`)}function y(n){return`${(n.match(/[a-z\d]+/gi)??[]).map(e=>e.charAt(0).toUpperCase()+e.slice(1)).join("")}Tools`.replace(/^\d/,"_$&")}function E(n,t,e){const o=new Map,u=new Set,r=p=>`${t}Ref${p+1}`;
function s(p,$,L){if(e[$])return;u.add(p);const m=f(T(n,p),{indent:"",depth:L,nested:!1,reference:l});u.delete(p),e[$]=`export type ${r($)} = ${m};
`}function l(p,{nested:$,depth:L}){if(!$&&u.has(p))return"unknown";const m=o.get(p)??e.push("")-1;return o.set(p,m),$||s(p,m,L),r(m)}const j=f(n,{indent:"    ",depth:0,nested:!1,reference:l});for(const[
p,$]of o)s(p,$,0);return j}function T(n,t){if(t.startsWith("#"))try{return new M.mA(decodeURIComponent(t.slice(1))).resolve(n)}catch{return}}var C=i(37338),_=i(9906),B=i(7462);async function c(n,t){const e=await(0,_.
w)(t),o=await(0,B.N)(n,t,e),u=await(0,R.C)(o,{...e,timeout:e.settings.timeout,signal:(0,g.P)()}),r=await u.contract().finally(u.close),s=d(u.redactor.value(r),o.name);return t.out===void 0?process.stdout.
write(s):(0,C.B)(t.out,s),!0}})};
