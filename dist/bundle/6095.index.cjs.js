"use strict";exports.id=6095,exports.ids=[6095],exports.modules={66095:((ke,F,O)=>{O.r(F),O.d(F,{judgeRun:()=>Ns});var K=O(56147),m=O(13856),w=O(85273);function H(e,t,n){const r=new Map,s=new Set(e);for(const o of n){
if(s.size===0)break;const i=(0,w.$)([...s].reverse(),o);i.delete(void 0);for(const u of t){const a=r.has(u)?void 0:i.get(o(u))?.pop();a!==void 0&&(r.set(u,a),s.delete(a))}}return{baseOf:r,gone:[...s]}}
var ne=O(62791),z=O(11309),se=O(84470);const re=3,oe=500;function W({kind:e,tool:t,input:n}){return(0,m.dj)([e,t,n])}function X(e,t){return H(e.steps,t.steps,[({step_id:n})=>n,W])}function V(e,t){const{
baseOf:n,gone:r}=X(e,t),s=t.steps.map(u=>{const a=n.get(u);if(!a)return{step_id:u.step_id,change:"new"};const f=ye(a,u,e,t);return{step_id:u.step_id,change:b(a,u,f),diff:f,latency:E(a,u)}}),o=u=>t.steps[u]?.
status==="skip",i=s.some(({change:u},a)=>u==="regression"&&!o(a));return[...s.filter(({change:u,latency:a},f)=>(u!=="unchanged"||a)&&!(i&&o(f))),...r.map(({step_id:u})=>({step_id:u,change:"removed"}))]}
function ye(e,t,n,r){if(e.status==="fail"&&t.status==="error")return(0,z.N)(e.output,t.error??"");if(!(!v(e)||!v(t)))try{return M(e,t,n,r)}catch(s){return`@@ not masked: ${(0,ne.bD)(s)} @@
${(0,z.N)(e.output,t.output)}`}}function v({status:e,output:t}){return e==="pass"||e==="fail"||t!==""}function b(e,t,n){return e.status==="pass"&&t.status!=="pass"?"regression":(0,K.DI)(e)&&t.status===
"pass"?"fixed":n&&t.kind!=="say"?"changed":"unchanged"}function M(e,t,n,r){if(e.truncated&&e.truncated.stable_sha256===t.truncated?.stable_sha256)return;const s=[...new Set([...n.volatile.patterns,...r.
volatile.patterns])],o=(c,l)=>c===l?"":(0,z.N)((0,se.Zp)(c,{...n.volatile,patterns:s}),(0,se.Zp)(l,{...r.volatile,patterns:s})),i=()=>{const c=o(e.structured??"",t.structured??"");return c&&`@@ struct\
uredContent @@
${c}`},u=({truncated:c,output:l})=>c?.stable_start??l,a=!e.truncated&&!t.truncated,f=o(u(e),u(t))||(a?i():"");return f||a?f||void 0:["@@ the change is past the part that the record keeps @@",`-${j(e)}`,
`+${j(t)}`].join(`
`)}function j({truncated:e,output:t}){return e?`${e.bytes} bytes, sha256 ${e.stable_sha256.slice(0,16)}`:`${Buffer.byteLength(t)} bytes`}function E(e,t){if(e.status!=="pass"||t.status!=="pass"||t.kind===
"say")return;const[n,r]=[Math.min(e.duration_ms,t.duration_ms),Math.max(e.duration_ms,t.duration_ms)];return r>=n*re&&r-n>=oe?{base_ms:e.duration_ms,head_ms:t.duration_ms}:void 0}function T(e,t){const n=new Set(
[...e.not_run,...t.not_run].map(({case_name:s})=>s)),r=s=>o=>n.has(o.case_name)?void 0:(0,m.dj)(s(o));return H(e.cases,t.cases,[({case_name:s})=>s,r(({steps:s,file:o,case_name:i})=>[o??i,s.map(({tool:u})=>u)]),
r(({steps:s,case_name:o})=>s.length>0?s.map(i=>[W(i),i.expect]):o),r(({steps:s,file:o,case_name:i})=>[o??i,s.slice(0,1).map(W)])])}function P({baseOf:e,gone:t},n,r){const s=new Map(r.not_run.map(({case_name:c,
reason:l})=>[c,l])),o=r.cases.map(c=>{const l=e.get(c),{case_name:p,status:d}=c;if(!l)return{case_name:p,change:"new",head_status:d,steps:[],metrics:[]};const g=l.case_name===p?void 0:l.case_name;return{
case_name:p,renamed_from:g,base_status:l.status,head_status:d,metrics:Lt(l,c),...ie(l,c)}}),i=new Set(r.cases.map(({case_name:c})=>c)),u=n.not_run.filter(({case_name:c,reason:l})=>l!=="draft"&&!i.has(
c)),f=[...t,...u].flatMap(({case_name:c,status:l})=>{const p={case_name:c,change:"removed",base_status:l,steps:[],metrics:[]},d=s.get(c);return d==="draft"?[{...p,head_status:"draft",detail:"is now a \
draft"}]:d?[]:[p]});return[...o,...f]}function ie(e,t){if(t.status==="skip")return{change:"unchanged",detail:"was skipped",steps:[]};if(e.mode==="live"&&t.mode!=="live")return{change:"regression",detail:"\
was live, and no longer tests a server",steps:[]};const n=V(e,t),r=s=>n.some(o=>o.change===s);return e.status==="pass"&&t.status==="known_failure"?{change:"removed",detail:"is now a known failure",steps:n}:
r("regression")||$e(e,t)||e.status==="pass"&&(0,K.DI)(t)?{change:"regression",steps:n}:e.status==="skip"?{change:"unchanged",detail:"was skipped on base",steps:n}:t.status==="pass"&&e.status!=="pass"?
{change:"fixed",steps:n}:{change:r("changed")||r("fixed")?"changed":"unchanged",steps:n}}function $e(e,t){const n=r=>(e.metrics??[]).some(s=>s.name===r&&s.passed);return(t.metrics??[]).some(({name:r,passed:s})=>!s&&
n(r))}function Lt(e,t){return(t.metrics??[]).flatMap(({name:n,score:r})=>{const s=e.metrics?.find(o=>o.name===n)?.score??null;return s===null||r===null||s===r?[]:[{name:n,base:s,head:r}]})}var Ie=O(52942),
Pt=O(33487),_t=O(82005);const Ct=new Map(Object.entries({..._t.Y,...Pt.k}));function Le(e,t){const n=Object.entries(e).flatMap(([r,s])=>{const o=t[r];if(r==="not"&&(0,m.OW)(s))return Le(s,(0,m.OW)(o)?
o:{}).map(u=>`not.${u}`);const i=Wt(Ct.get(r),s,o);return i?[`${r} ${i}`]:[]});return t.error&&!e.error?[...n,"error is now expected, where the call had to succeed"]:n}function Wt(e,t,n){if(!((0,Ie.Vk)(
t,n)||e?.isActive?.(t)===!1))return n===void 0||e?.isActive?.(n)===!1?"was removed":!e||[t,n].some(r=>!e.shape.safeParse(r).success)?(0,Ie.Bo)():e.loosening(t,n)}const D=e=>({weakened:!0,message:e}),Pe=e=>({
weakened:!1,message:e});function Dt({baseOf:e},t){const n=t.filter(({change:s,head_status:o})=>s==="removed"&&o!=="known_failure").map(({case_name:s,head_status:o})=>({case_name:s,...D(o?"is now a dra\
ft":"was removed")})),r=[...e].flatMap(([s,o])=>[...Yt(o,s),...qt(o,s),...Bt(o,s)].map(i=>({case_name:s.case_name,...i})));return[...n,...r]}function Yt(e,t){const n=({trials:o})=>o?o.required/o.total:
1,r=t.volatile.patterns.filter(o=>!e.volatile.patterns.includes(o)),s=t.steps.some(({expect:o})=>o.snapshot);return[t.known_failure!==void 0&&e.known_failure===void 0&&D(`is now a known failure: ${t.known_failure}`),
n(t)<n(e)&&D(`now needs only ${t.trials?.required} of ${t.trials?.total} trials to pass`),...r.map(o=>({weakened:s,message:`now masks \`${o}\``}))].filter(o=>o!==!1)}function qt(e,t){const{baseOf:n,gone:r}=X(
e,t);return[...r.map(({step_id:s})=>D(`step \`${s}\` was removed`)),...[...n].flatMap(([s,o])=>Ut(o,s))]}function Ut(e,t){const n=`step \`${t.step_id}\``,s=((0,m.dj)(e.expect)===(0,m.dj)(t.expect)?[]:
Le(e.expect,t.expect)).map(o=>D(`${n}: ${o}`));return e.tool!==t.tool?[Pe(`${n} now uses \`${t.tool}\` instead of \`${e.tool}\``),...s]:W(e)===W(t)?s:[Pe(`${n} has a different input`),...s]}function Bt(e,t){
return!t.metrics&&t.error!==void 0?[]:(e.metrics??[]).flatMap(({name:n,threshold:r})=>{const s=t.metrics?.find(o=>o.name===n)?.threshold??null;return r===null||s!==null&&s>=r?[]:[D(s===null?`\`${n}\` n\
o longer has a threshold`:`the threshold of \`${n}\` went from ${r} to ${s}`)]})}function Ft(e,t){const n=i=>["off","warning",void 0,"error"].indexOf(i),r=new Set([...Object.keys(e.lint),...Object.keys(
t.lint)]),s=i=>`\`${i}\` went from ${e[i]} to ${t[i]??"none"}`,o=({tool_list_budget:i})=>i??Number.POSITIVE_INFINITY;return[t.min_pass_rate<e.min_pass_rate&&s("min_pass_rate"),t.lookback_runs<e.lookback_runs&&
s("lookback_runs"),o(t)>o(e)&&s("tool_list_budget"),...e.fail_on.map(i=>!t.fail_on.includes(i)&&`\`fail_on\` no longer has \`${i}\``),...[...r].map(i=>n(t.lint[i])<n(e.lint[i])&&`the lint rule \`${i}\`\
 is now ${t.lint[i]??"at its usual level"}`)].flatMap(i=>i?[D(i)]:[])}var _e=O(50919),S=O(76653);function Kt(e,t){const n=(r,s,o)=>{const i=`${s} the ${o.length===1?"capability":"capabilities"} ${(0,S.
E5)(o)}`;return o.length===0?[]:[{severity:r,subject:"capabilities",opening:"The server",text:i}]};return[...n("breaking","no longer declares",Oe(t,e)),...n("compatible","now declares",Oe(e,t))]}function Oe(e,t,n=""){
return Object.entries(t).flatMap(([r,s])=>{const o=Object.hasOwn(e,r)?e[r]:void 0,i=n===""&&(r==="experimental"||r==="extensions");return(0,m.OW)(s)&&(o||i)?Oe((0,m.OW)(o)?o:{},s,`${n}${r}.`):s&&!o?[n+
r]:[]})}const Ht=50;function Z(e){return(typeof e=="string"?e.replace(new RegExp("(\\p{Ll}|\\d)(\\p{Lu})","gu"),"$1 $2"):"").toLowerCase().match(/[\p{L}\p{N}]+/gu)??[]}const Ce=e=>[e.address??""],ue=({
name:e})=>[Z(e).join("")],We=({name:e})=>{const t=Z(e);return[t.slice(1),t.slice(2),t.slice(0,-1)].map(n=>n.join(""))},De=e=>[Z(e.description).join(" ")],Ye=e=>[Z(e.title).join(" ")],qe=e=>[Z(e.description).
slice(1).join(" ")].filter(({length:t})=>t>=Ht),Ue=({inputs:e})=>e.length>1?[e.toSorted().join(" ")]:[],Xt=[[Ce,Ce],[ue,ue],[De,De],[Ye,Ye],[ue,We],[We,ue],[qe,qe],[Ue,Ue]];function Jt(e,t,n){const r=new Map,
[s,o]=[new Set(e),new Set(t)],i=(u,a)=>{const f=new Map;for(const c of u)for(const l of a(n(c)))l&&(0,w.p)(f,l,()=>new Set).add(c);return f};for(const[u,a]of Xt){const f=i(o,a);for(const[c,l]of i(s,u)){
const p=f.get(c);if(l.size!==1||p?.size!==1)continue;const[d,g]=[...l,...p];s.has(d)&&o.delete(g)&&s.delete(d)&&r.set(d,g)}}return r}function we(e,t,n){const{nameOf:r,traitsOf:s}=n,o=h=>new Map(h.map(
$=>[r($),$])),[i,u]=[o(e),o(t)],a=(h,$)=>[...h].filter(([y])=>!$.has(y)).map(([,y])=>y),f=a(u,i),c=Jt(a(i,u),f,s),l=new Set(c.values());function p(h,$,y=h){const N=r(h);return $.map(_=>({..._,subject:N,
opening:n.prefix+(0,S.aY)(N),aside:_.severity==="breaking"?n.untested([N,r(y)]):void 0}))}const d=[...i].flatMap(([h,$])=>{const y=u.get(h)??c.get($);if(!y)return p($,[{severity:"breaking",text:"was r\
emoved"}]);const N=p(y,n.compare($,y),$),{address:_}=s($);return u.has(h)||_&&_===s(y).address?N:[...p($,[{severity:"breaking",text:`was renamed to ${(0,S.aY)(r(y))}`}],y),...N]}),g=f.filter(h=>!l.has(
h));return[...d,...g.flatMap(h=>p(h,[{severity:"compatible",text:"was added"}]))]}function Y(e,t,n){const[r,s]=[Be(t),Be(n)];return r===s?[]:[{severity:"routing",text:`${(0,S.pw)(r,s)} ${e}`,before:r,
after:s}]}function Be(e){return typeof e=="string"?e.trim():""}function J(e,t){return t===(e==="input")?"breaking":"compatible"}const Gt=({grade:e})=>e==="breaking"||e==="may";var Fe=O(73558);function zt(e){
const t=Ke(e,({differences:u})=>u.some(Gt)),n=Ke(e,({differences:u})=>u.length>0),r=({differences:u,needs:a})=>u.length+a.filter(({options:f})=>f.every(c=>n.has(c))).length,s=(u,a)=>Number(t.has(u))-Number(
t.has(a))||Number(n.has(u))-Number(n.has(a))||r(u)-r(a),o=[],i=new Map(e.slice(0,1).map(u=>[u,{path:"",isSure:!0}]));for(const[{differences:u,needs:a},{path:f,isSure:c}]of i){for(const l of u){const p=l.
grade==="breaking"&&!c?"may":l.grade;o.push({...l,grade:p,path:(0,Fe.c)(f,l.step??"")})}for(const{step:l,options:p}of a){const[d]=p.toSorted(s);!d||!n.has(d)||i.has(d)||i.set(d,{path:(0,Fe.c)(f,l),isSure:c&&
p.length===1})}}return o}function Ke(e,t){const n=new Map;for(const o of e)for(const i of o.needs)for(const u of i.options)(0,w.p)(n,u,()=>[]).push({owner:o,need:i});const r=new Set(e.filter(t)),s=new Map;
for(const o of r)for(const{owner:i,need:u}of n.get(o)??[])s.set(u,(s.get(u)??0)+1),s.get(u)===u.options.length&&r.add(i);return r}var ae=O(82498),ve=O(83781);class ce extends Error{}const Vt=1e4,Zt=30,
Qt=1e7,fe=10;function en(e){let t=Math.min(Vt+Zt*e,Qt);return n=>{if(t-=n,t<0)throw new ce("it has too many combinations to compare")}}function tn(e,t,n){const s=(t.match(/"\$id":"[^#]/g)?.length??0)>
Number((0,m.OW)(e)&&typeof e.$id=="string"&&!e.$id.startsWith("#"));let o;return{root:e,hasAnchors:/"\$(id|anchor|dynamicAnchor)":"/.test(t),digest:()=>o??=(0,ae.s)((0,m.dj)(e)),spend:n,resolve:i=>s?void 0:
(0,ve.cj)(e,i)}}var nn=O(55266),sn=O(82719);const rn=[{format:"email",hashes:["c876175166d4","1aa149b2f149"]},{format:"uuid",hashes:["1f7ac7c594d4","9446f7a6549d"]},{format:"uuid",hashes:["e6585b2bb89\
5"]},{format:"date-time",hashes:["195b6be43370","c76bd095024f"]},{format:"date-time",hashes:["ea09695722f2","321baefb0318"]},{format:"date",hashes:["0a8fafe80582"]},{format:"time",hashes:["757808c0c49\
f"]},{format:"duration",hashes:["d7f4af841f35"]},{format:"ipv4",hashes:["84e10503cfe0"]},{format:"ipv6",hashes:["bf55df5e7d7d","633f1a9d09d7"]},{format:"base64",hashes:["511288d10fce"]}],on=new Set(["\
starts_with","ends_with","includes"]);function He(e,t){const n=t.formats.length>0?Xe(e):void 0;return!n||!t.formats.includes(n.format)?!1:t.patterns.map(Xe).every(r=>!r||r===n)}function Xe(e){const t=(0,ae.
s)(e).slice(0,12);return rn.find(({hashes:n})=>n.includes(t))}function un(e){return e.replace(/^\.\*(?![?+*{])|(?<!\\)\.\*$/g,"")}function Je(e,t){if(t.length===0)return new Set;try{const n=(0,nn.E)(e,
"u");return(0,sn.F)("A pattern",()=>new Set(t.filter(r=>n.test(r))))}catch{throw new ce("it has a pattern that is invalid or too slow")}}const an=["null","boolean","number","string","array","object"],
x=e=>!0,k=e=>typeof e=="number",cn=e=>k(e)&&e>0,le=e=>typeof e=="string",fn=e=>typeof e=="boolean",G=e=>Array.isArray(e),Se=e=>G(e)&&e.length>0,Ge=e=>G(e)&&e.every(le),ze={type:e=>Ge(e)&&e.length>0&&e.
every(t=>[...an,"integer"].includes(t)),enum:G,const:x,minimum:k,maximum:k,exclusiveMinimum:k,exclusiveMaximum:k,multipleOf:cn,minLength:k,maxLength:k,pattern:le,format:le,prefixItems:G,items:x,minItems:k,
maxItems:k,uniqueItems:fn,contains:x,minContains:x,maxContains:x,unevaluatedItems:x,properties:m.OW,required:Ge,additionalProperties:x,propertyNames:x,minProperties:k,maxProperties:k,patternProperties:m.
OW,dependencies:m.OW,unevaluatedProperties:x,$ref:le,$dynamicRef:x,$recursiveRef:x,allOf:Se,anyOf:Se,oneOf:Se,not:x,if:x,then:x,else:x};function Ve(e){const t={},n={};for(const[r,s]of Object.entries(pn(
e)))s===void 0||!Object.hasOwn(ze,r)||s===null&&r!=="const"||r==="properties"&&G(s)&&!s.length||((ze[r](s)?t:n)[r]=s);return ln(e)&&(n.nullable=!0),{keywords:t,malformed:n}}function ln(e){return e.nullable!==
!0?!1:Array.isArray(e.enum)?!e.enum.includes(null):["$ref","allOf","anyOf","oneOf"].some(t=>t in e)}function pn(e){const t={...e},{type:n,items:r,dependencies:s,dependentRequired:o,dependentSchemas:i}=e;
n&&(t.type=[n,e.nullable===!0?"null":[]].flat()),e.const!==void 0&&e.enum===void 0&&(t.enum=[e.const],t.const=void 0),Array.isArray(r)&&(t.prefixItems=r,t.items=e.additionalItems),e.contentEncoding===
"base64"&&(t.format??="base64");for(const[u,a]of[["minimum","exclusiveMinimum"],["maximum","exclusiveMaximum"]])typeof e[a]=="boolean"&&(t[a]=e[a]?e[u]:void 0);return(s||o||i)&&(t.dependencies=dn([s,o,
i])),t}function dn(e){const t=new Map;for(const n of e)if(n){if(!(0,m.OW)(n))return e.map(r=>r??null);for(const[r,s]of Object.entries(n))t.set(r,[...t.get(r)??[],G(s)?{required:s}:s])}return Object.fromEntries(
Array.from(t,([n,r])=>[n,{allOf:r}]))}const mn=new Set(["allOf","anyOf","oneOf","enum","required","type"]),gn=new Set(["$ref","$dynamicRef","$recursiveRef"]);function hn(e,t){const n=new Map,r=new Map;
function s(a,f=""){if(t.spend(fe),!(0,m.OW)(a))return a===!0?(0,ae.s)("[]"):(0,m.dj)(a);if(r.has(a))return r.set(a,r.get(a)||f),`back to ${r.get(a)}`;if(!n.has(a)){r.set(a,"");const c=o(a);n.set(a,c+r.
get(a)),r.delete(a)}return n.get(a)}function o(a){const{keywords:f,malformed:c}=Ve(a),l=Object.entries(f).map(([p,d])=>[p,i(p,d)]);for(const[p,d]of Object.entries(c))l.push([`malformed ${p}`,(0,m.dj)(
d)]);return l.length===1&&f.$ref!==void 0?u("$ref",f.$ref):l.length===1&&f.allOf?.length===1?s(f.allOf[0]):(0,ae.s)(JSON.stringify(l.sort()))}function i(a,f){if(gn.has(a))return u(a,String(f));if(ve.YR.
has(a)){const p=Object.entries(f).map(([d,g])=>[d,s(g)]);return JSON.stringify(p.sort())}const c=p=>ve.Nz.has(a)?s(p):(0,m.dj)(p);if(!Array.isArray(f))return c(f);t.spend(f.length);const l=f.map(c);return JSON.
stringify(mn.has(a)?l.sort():l)}function u(a,f){const c=a==="$ref"?t.resolve(f):void 0;return c!==void 0?s(c,f):JSON.stringify([a,f,a!=="$ref"||t.hasAnchors?t.digest():""])}return s(e)}function I(e){return{
type:e,literal:void 0,min:{value:e==="number"?-1/0:0,exclusive:!1},max:{value:1/0,exclusive:!1},multiples:[],patterns:[],formats:[],unique:!1,tuple:[],properties:void 0,required:[],rest:[],propertyNames:[],
unmodelled:[]}}const A=[{...I("null"),literal:null},{...I("boolean"),literal:!0},{...I("boolean"),literal:!1},I("number"),I("string"),I("array"),I("object")],R=e=>e.literal!==void 0,pe=e=>e.multiples.
some(Number.isInteger),Me=e=>A.every(t=>e.includes(t));function yn(e){const t=n=>[{const:n}];if(Array.isArray(e)){const n={value:e.length,exclusive:!1};return{...I("array"),min:n,max:n,tuple:e.map(t)}}
if(typeof e=="object"&&e!==null){const n=new Map(Object.entries(e).map(([r,s])=>[r,t(s)]));return{...I("object"),properties:n,required:[...n.keys()],rest:[!1]}}return A.find(({literal:n})=>n===e)??{...I(
typeof e),literal:e}}const Q=(e,t)=>e.properties?.get(t)??e.rest,de=(e,t)=>e.tuple[t]??e.rest;function me(e,t,n){return t.value===n.value?Number(t.exclusive)-Number(n.exclusive):t.value>n.value==(e===
"min")?1:-1}function Ze(e,t){const n=e/t;return Math.abs(n-Math.round(n))<=Math.abs(n)*Number.EPSILON}function be(e,t){if(e.type!==t.type||R(e)&&R(t)&&e.literal!==t.literal)return;if(e===t||A.includes(
t))return e;if(A.includes(e))return t;const n=L([...e.properties?.keys()??[]],[...t.properties?.keys()??[]]),r=e.tuple.length>t.tuple.length?e:t;return Qe({type:e.type,literal:R(e)?e.literal:t.literal,
min:me("min",e.min,t.min)>0?e.min:t.min,max:me("max",e.max,t.max)>0?e.max:t.max,multiples:L(e.multiples,t.multiples),patterns:L(e.patterns,t.patterns),formats:L(e.formats,t.formats),unique:e.unique||t.
unique,tuple:r.tuple.map((s,o)=>L(de(e,o),de(t,o))),properties:(e.properties??t.properties)&&new Map(n.map(s=>[s,L(Q(e,s),Q(t,s))])),required:L(e.required,t.required),rest:L(e.rest,t.rest),propertyNames:L(
e.propertyNames,t.propertyNames),unmodelled:L(e.unmodelled,t.unmodelled)})}function L(e,t){return e.length===0||e===t?t:t.length===0?e:[...new Set([...e,...t])]}function Qe(e){let{min:t,max:n}=e;pe(e)&&
(t={value:t.exclusive?Math.floor(t.value)+1:Math.ceil(t.value),exclusive:!1},n={value:n.exclusive?Math.ceil(n.value)-1:Math.floor(n.value),exclusive:!1}),e.type==="array"&&e.rest.includes(!1)&&(n={value:Math.
min(n.value,e.tuple.length),exclusive:!1});const r=typeof e.literal=="string"?[...e.literal].length:e.literal,s=typeof r=="number"?{value:r,exclusive:!1}:void 0;return(s?je(t,s)&&je(s,n)&&e.multiples.
every(i=>Ze(s.value,i)):je(t,n))?{...e,min:t,max:n}:void 0}function je(e,t){return e.value<t.value||e.value===t.value&&!e.exclusive&&!t.exclusive}function q(e){const{properties:t,required:n,tuple:r,rest:s,
patterns:o,multiples:i,unmodelled:u}=e;return[n,r,s,o,i,u].reduce((f,{length:c})=>f+c,1+(t?.size??0))}function Ne({properties:e},t){return[...e??[]].flatMap(([n,r])=>{const[s,o]=t.shapeOf(r).variants;
return s&&!o&&R(s)?[[n,s.literal]]:[]}).sort(([n],[r])=>n<r?-1:1)}function et({properties:e},t,{shapeOf:n,spend:r}){return t.some(([s,o])=>{const{variants:i}=n(e?.get(s)??[]);return r(i.length),i.every(
u=>R(u)&&u.literal!==o)})}function tt(e,t){const n=new Map,r=new Map,s=o=>[JSON.stringify(o.map(([i])=>i)),JSON.stringify(o)];for(const o of e)if(R(o))(0,w.p)(n,o.literal,()=>[]).push(o);else{const[i,
u]=s(t(o)),a=(0,w.p)(r,o.type,()=>new Map),f=(0,w.p)(a,i,()=>new Map);(0,w.p)(f,u,()=>[]).push(o)}return(o,i)=>{const[u,a]=s(i),f=[...r.get(o.type)??[]].flatMap(([c,l])=>c===u?l.get(a)??[]:[...l.values()].
flat());return[...n.get(o.literal)??[],...f]}}function $n(e){const t=new Map,n=new Map,r=(s,o)=>!s.branches||(0,w.p)(n,s,()=>On(s.branches??[],e)).has(o);return{...e,rulesOf:({type:s,unmodelled:o})=>new Map(
o.filter(i=>r(i,s)).map(i=>[(0,w.p)(t,i,()=>hn(i.schema,e)),i.keyword]))}}function nt(e,t){const n=[...e,...t].filter(([r])=>!e.has(r)||!t.has(r));return[...new Set(n.map(([,r])=>r))]}function On(e,t){
const n=new Set,r=new Map;for(const[i,u]of e.entries())for(const a of u)(0,w.p)(r,a,()=>i)!==i&&n.add(a.type);const s=i=>Ne(i,t).filter(([u])=>i.required.includes(u)),o=tt(r.keys(),s);for(const[i,u]of r){
if(n.has(i.type))continue;const a=f=>(t.spend(q(f)),r.get(f)!==u&&!wn(i,f,t));o(i,s(i)).some(a)&&n.add(i.type)}return n}function wn(e,t,{shapeOf:n}){const r=be(e,t);return!r||r.required.some(s=>n(Q(r,
s)).variants.length===0)}const vn={string:" length",array:" item count",object:" property count"};function Sn(e,t,n){const{side:r}=n,s=nt(n.base.rulesOf(e),n.head.rulesOf(t));return[...s.length>0?[st(
s)]:[],...rt("min",e,t,r),...rt("max",e,t,r),...Mn(e,t,r),...it("pattern",ot(e,t),ot(t,e),r),...it("format",e.formats,t.formats,r),...bn(e,t,r)]}function st(e){return{grade:"may",say:t=>`changed the ${(0,S.
E5)(e)} rule of ${t}`}}function rt(e,t,n,r){const s=me(e,n[e],t[e]);if(s===0)return[];const o=`${e}imum${vn[t.type]??""}`,i=({value:l,exclusive:p})=>!Number.isFinite(l)||e==="min"&&l===0&&t.type!=="nu\
mber"?void 0:`${l}${p?" (exclusive)":""}`,[u,a]=[i(t[e]),i(n[e])],f=s>0==(e==="min")?"raised":"lowered",c=l=>u?a?`${f} the ${o} of ${l} from ${u} to ${a}`:`dropped the ${o} of ${u} from ${l}`:`added a\
 ${o} of ${a} to ${l}`;return[{grade:J(r,s>0),say:c}]}function Mn(e,t,n){const r=(a,f)=>f.multiples.every(c=>a.multiples.some(l=>Ze(l,c))),[s,o]=[r(e,t),r(t,e)];if(s&&o)return[];const i=a=>{const f=a.
multiples.filter(c=>c!==1);return f.length>0?`a multiple of ${f.join(" and ")}`:pe(a)?"an integer":"any number"};return[{grade:(n==="input"?s:o)?"compatible":"breaking",say:a=>`changed ${a} from ${i(e)}\
 to ${i(t)}`}]}function ot({patterns:e,formats:t},n){const r={formats:t.filter(s=>!n.formats.includes(s)),patterns:[]};return e.filter(s=>!He(s,n)&&!He(s,r))}function it(e,t,n,r){const s=t.filter(u=>!n.
includes(u)),o=n.filter(u=>!t.includes(u)),i=u=>u.map(a=>(0,S.aY)(a,60)).join(" and ");return s.length>0&&o.length>0?[{grade:"may",say:u=>`changed the ${e} of ${u} from ${i(s)} to ${i(o)}`}]:o.length>
0?[{grade:J(r,!0),say:u=>`added the ${e} ${i(o)} to ${u}`}]:s.length===0?[]:[{grade:J(r,!1),say:u=>`dropped the ${e} ${i(s)} from ${u}`}]}function bn(e,t,n){if(e.unique===t.unique)return[];const r=t.unique?
"rules out":"allows";return[{grade:J(n,t.unique),say:s=>`now ${r} repeated items in ${s}`}]}const ut={type:"string"},jn={input:{removed:"no longer accepts",added:"now accepts an optional",required:"no\
w requires",optional:"no longer requires"},output:{removed:"no longer returns",added:"now also returns",required:"now always returns",optional:"no longer always returns"}};function Nn(e,t){const n=Math.
min(e.max.value,t.max.value),r=Math.max(e.tuple.length,t.tuple.length),s=[];for(let o=0;o<=r&&o<n;o++)s.push({step:o<r?`[${o}]`:"[]",base:de(e,o),head:de(t,o)});return{differences:[],members:s}}function xn(e,t,n,r){
const{side:s}=n,o=jn[s],{differences:i,members:u}=Tn(e,t,n),[a,f]=[new Set(e.required),new Set(t.required)],c=new Set([...e.properties?.keys()??[],...t.properties?.keys()??[],...a,...f]),l=En(e,n);for(const p of c){
const d=(N,_)=>{i.push({grade:N,step:`.${p}`,say:At=>`${_} ${At}`})},[g,h]=[e.properties?.get(p),t.properties?.get(p)],$=g!==void 0&&!ge(g,n.base),y=h!==void 0&&!ge(h,n.head);if($&&!y)d("breaking",o.removed);else if(y&&
!g&&l&&!a.has(p)&&!r.has(p))s==="input"&&f.has(p)?d("breaking",o.required):d("compatible",o.added);else{const N=f.has(p);N!==a.has(p)&&d(J(s,N),N?o.required:o.optional),(g||h)&&u.push({step:`.${p}`,base:Q(
e,p),head:Q(t,p)})}}return{differences:i,members:u}}function En(e,t){const{variants:n}=t.base.shapeOf(e.rest);return n.length===0||Me(n)&&(e.properties!==void 0||t.side==="output")}function Tn(e,t,n){
const[r,s]=[ge(e.rest,n.base),ge(t.rest,n.head)],o=r||s?[]:[{step:".*",base:e.rest,head:t.rest}];return e.propertyNames.length+t.propertyNames.length>0&&o.push({step:".<key>",base:[ut,...e.propertyNames],
head:[ut,...t.propertyNames]}),{differences:r===s?[]:[An(s,n.side)],members:o}}function An(e,t){const n=t==="input"?["now refuses","now allows"]:["no longer returns","can now return"];return{grade:J(t,
e),say:r=>`${n[e?0:1]} undeclared properties in ${r}`}}function ge(e,t){return t.shapeOf(e).variants.length===0}const Rn=new Set(["int64","float","double"]),kn=["$ref","$dynamicRef","$recursiveRef","a\
llOf","anyOf","oneOf","if","dependencies","patternProperties","contains"];function at(e,t,n){const{type:r}=t,s=A.flatMap(o=>{const i=o.type==="number"&&r?.includes("integer")&&!r.includes("number");if(r&&
!r.includes(o.type)&&!i)return[];const u=In(o.type,e,t);i&&(u.multiples=[1,...u.multiples??[]]),u.unmodelled=[...n,...u.unmodelled??[]];const a=Object.entries(u).filter(([,c])=>c&&!(Array.isArray(c)&&
c.length===0)),f=a.length===0?o:Qe({...o,...Object.fromEntries(a)});return f?[f]:[]});return s.length===A.length&&s.every((o,i)=>o===A[i])?A:s}function In(e,t,n){return e==="number"?Ln(n):e==="string"?
Pn(n):e==="array"?_n(t,n):e==="object"?Cn(t,n):{}}function Ln({minimum:e,maximum:t,exclusiveMinimum:n,exclusiveMaximum:r,multipleOf:s,format:o}){return{min:ct("min",e,n),max:ct("max",t,r),multiples:s?
[s]:[],formats:o&&!Rn.has(o)?[o]:[]}}function ct(e,t,n){const s=t===(e==="min"?Number.MIN_SAFE_INTEGER:Number.MAX_SAFE_INTEGER)?void 0:B(t),o=n===void 0?void 0:{value:n,exclusive:!0};return s&&(!o||me(
e,s,o)>0)?s:o}function Pn({minLength:e,maxLength:t,pattern:n,format:r}){const s=un(n??"");return{min:B(e||void 0),max:B(t),patterns:s?[s]:[],formats:r&&!on.has(r)?[r]:[]}}function _n(e,t){const{minItems:n,
maxItems:r,uniqueItems:s,prefixItems:o,items:i}=t,u=ft("unevaluatedItems",e,t);return{min:B(n||void 0),max:B(r),unique:s,tuple:o?.map(C),rest:C(i??u.rest),unmodelled:[...u.rules,...U(t,"contains","min\
Contains","maxContains")]}}function Cn(e,t){const{minProperties:n,maxProperties:r,properties:s,required:o,additionalProperties:i,propertyNames:u}=t,a=ft("unevaluatedProperties",e,t),f=Wn(t);return{min:B(
n||void 0),max:B(r),properties:s&&new Map(Object.entries(s).map(([c,l])=>[c,C(l)])),required:o,rest:f.length>0?[]:C(i??a.rest),propertyNames:C(u),unmodelled:[...a.rules,...f,...U(t,"dependencies")]}}function ft(e,t,n){
const r=n[e];return C(r).length>0&&kn.some(o=>o in n)?{rules:[{keyword:e,schema:t}]}:{rest:r,rules:[]}}function Wn({patternProperties:e={},additionalProperties:t=!0,properties:n={}}){const r=Object.keys(
e);if(r.length===0)return[];const s=Object.keys(n),i=C(t).length===0?r.flatMap(a=>[...Je(a,s)]):s;return[{keyword:"patternProperties",schema:{patternProperties:e,additionalProperties:t,properties:Object.
fromEntries(i.map(a=>[a,!0]))}}]}function U(e,t,...n){if(e[t]===void 0)return[];const r=Object.entries(e).filter(([s])=>s===t||n.includes(s));return[{keyword:t,schema:Object.fromEntries(r)}]}function C(e){
const t=(0,m.OW)(e)&&Object.keys(e).length===0;return e===void 0||e===!0||t?[]:[e]}function B(e){return e===void 0?void 0:{value:e,exclusive:!1}}const lt=["description","title","default","examples","d\
eprecated"],pt={variants:A,notes:[]};function Dn(e){const t=new Map,n=new Map,r=new Map,s=new Set;function o(a){return(0,w.p)(t,a,()=>{if(s.has(a))throw new ce("it has a `$ref` that leads only to itse\
lf");return s.add(a),(0,m.OW)(a)?qn(a,u):Yn(a)})}function i(a){if(e.spend(a.length),a.length<2)return a[0]===void 0?pt:o(a[0]);const f=a.map(c=>(0,w.p)(r,c,()=>r.size)).sort();return(0,w.p)(n,f.join(),
()=>{const c=a.map(o);return{variants:xe(c.map(({variants:l})=>l),e),notes:mt(c,e)}})}const u={...e,shapeOf:i};return u}function Yn(e){return typeof e=="boolean"?e?pt:{variants:[],notes:[]}:{variants:at(
{},{},[{keyword:"schema",schema:e}]),notes:[]}}function qn(e,t){const{keywords:n,malformed:r}=Ve(e),s=n.$ref===void 0?void 0:t.resolve(n.$ref),o=(p=[])=>p.map(d=>t.shapeOf([d])),i=o([...s===void 0?[]:
[s],...n.allOf??[]]),u=o(n.anyOf),a=o(n.oneOf),f=[...Object.entries(r).map(([p,d])=>({keyword:p,schema:{[p]:d}})),...s===void 0?U(n,"$ref"):[],...U(n,"$dynamicRef"),...U(n,"$recursiveRef"),...U(n,"not"),
...U(n,"if","then","else")],c=[at(e,n,f),...Un(n),...i.map(({variants:p})=>p)];u.length>0&&c.push(dt(u.map(({variants:p})=>p),t));const l=xe(c,t);return{variants:n.oneOf?Fn(Bn(l,e),a,n.oneOf,t):l,notes:mt(
[{notes:Kn(e)},...i,...u,...a],t)}}function Un(e){const t=[e.enum,e.const===void 0?void 0:[e.const]];return e.not!==void 0&&C(e.not).length===0&&t.push([]),t.flatMap(n=>n?[[...new Set(n)].map(yn)]:[])}
function xe(e,{spend:t}){return e.reduce((n,r)=>{if(n===A||n===r)return r;if(r===A)return n;const s=new Map;for(const i of r)(0,w.p)(s,i.literal,()=>[]).push(i);const o=n.flatMap(i=>(R(i)?[...s.get(i.
literal)??[],...s.get(void 0)??[]]:r).flatMap(a=>(t(i.type===a.type?fe*(q(i)+q(a)):1),be(i,a)??[])));return[...new Set(o)]})}function dt(e,{spend:t}){for(const{length:s}of e)t(s);const n=new Set(e.flat()),
r=A.filter(s=>!R(s)&&n.has(s));return[...n].filter(s=>!r.some(o=>o!==s&&o.type===s.type))}function Bn(e,{discriminator:t}){const n=(0,m.OW)(t)?t.propertyName:void 0;return typeof n!="string"?e:e.map(r=>r.
type==="object"?{...r,required:[...r.required,n]}:r)}function Fn(e,t,n,r){const s=t.map(({variants:i})=>xe([e,i],r)),o={keyword:"oneOf",schema:{oneOf:n},branches:s};return dt(s,r).map(i=>(r.spend(fe+q(
i)),{...i,unmodelled:[...i.unmodelled,o]}))}function Kn(e){return lt.flatMap(t=>{const n=e[t];return n===void 0||t!=="default"&&!n?[]:{keyword:t,text:typeof n=="string"&&t!=="default"?n:(0,m.dj)(n)}})}
function mt(e,{spend:t}){for(const{notes:n}of e)t(n.length);return[...new Set(e.flatMap(({notes:n})=>n))]}function Hn(e,t,n,r){return r.base.spend(t.notes.length+n.notes.length),lt.flatMap(s=>{const[o,
i]=[gt(t,s),gt(n,s)],u=l=>s!=="title"||![r.base,r.head].some(p=>Xn(l,e,p)),a=[...o].filter(l=>!i.has(l)&&u(l)),f=[...i].filter(l=>!o.has(l)&&u(l));return[...o][0]===[...i][0]&&(a.length===0||f.length===
0)||a.length+f.length===0?[]:[{grade:"routing",step:e,...Jn(s,a.join(`
`),f.join(`
`))}]})}function gt({notes:e},t){return new Set(e.filter(n=>n.keyword===t).map(({text:n})=>n))}function Xn(e,t,{root:n}){const r=o=>o.toLowerCase().replace(/[^\p{L}\p{N}]/gu,""),s=(0,m.OW)(n)?n.$defs??
n.definitions:void 0;return t===""||r(e)===r(t)||(0,m.OW)(s)&&Object.hasOwn(s,e)}function Jn(e,t,n){if(e==="deprecated")return{say:o=>`${n?"now":"no longer"} marks ${o} as deprecated`};if(e!=="default")
return{say:o=>`${(0,S.pw)(t,n)} the ${e} of ${o}`,before:t,after:n};const[r,s]=[(0,S.aY)(t,60),(0,S.aY)(n,60)];return t&&n?{say:o=>`changed the default of ${o} from ${r} to ${s}`}:{say:o=>n?`added the\
 default ${s} to ${o}`:`dropped the default ${r} from ${o}`}}var ee=O(2837);const Gn=256;function ht(e,t){const{spend:n}=e.reader;n(e.variants.length+t.variants.length);const r=[e,t].some(({variants:f})=>f.
filter(({type:c})=>c==="object").length>1),s=(f,{reader:c})=>r?Ne(f,c):[],o=tt(t.variants,f=>s(f,t)),i=Vn(e,t),u={pairs:[],missing:[],doubts:[]};function a(f){const c=o(f,[]).map(p=>i(f,p)),[l]=c.filter(
p=>p!==void 0).sort((p,d)=>p.length-d.length);return u.doubts.push(...l??[]),l!==void 0}for(const f of e.variants){const c=s(f,e),l=(R(f)?[]:o(f,c)).filter(p=>(n(1),!et(p,c,t.reader)&&!et(f,s(p,t),e.reader)));
l.length>0?u.pairs.push({variant:f,rivals:l}):zn(f,t)?.every(a)||u.missing.push(f)}return u}function zn(e,t){if(R(e))return[e];const n=e.max.value-e.min.value+1;if(!(!pe(e)||n>Math.min(Gn,t.variants.length)))
return Array.from({length:n},(r,s)=>({...e,literal:e.min.value+s}))}function Vn(e,t){const n=e.variants.map(({literal:s})=>s).filter(s=>typeof s=="string"),r=new Map;return(s,o)=>{e.reader.spend(q(o));
const i=a=>s.patterns.includes(a)||(0,w.p)(r,a,()=>Je(a,n)).has(s.literal);if(!be(s,o)||!o.patterns.every(i))return;const u=nt(e.reader.rulesOf(s),t.reader.rulesOf(o));return o.formats.every(a=>s.formats.
includes(a))?u:[...u,"format"]}}const yt=5;function Zn(e,t,n){const r={variants:e,reader:n.base},s={variants:t,reader:n.head},[o,i]=[ht(r,s),ht(s,r)],[u,a]=[o.missing,i.missing],f=n.side==="input",[c,
l]=f?[o,i]:[i,o],p=f?"accepts":"returns";function d(){const[h,$]=[Ee(u,r,s),Ee(a,s,r)];return a.length>0?u.length>0?`now ${p} ${$} instead of ${h}`:`${f?"now also accepts":"can now also return"} ${Me(
t)?"any other value":$}`:t.length>0&&(Me(e)||u.some(N=>$t(N,s)))?`now ${p} only ${Ee(t,s)}`:`no longer ${p} ${h}`}const g=[];if(u.length+a.length>0){const h=d();g.push({grade:c.missing.length>0?"break\
ing":"compatible",say:$=>`${h} for ${$}`})}else if(l.pairs.length>c.pairs.length&&l.pairs.length>1){const h=f?"now accepts more forms":"now returns fewer forms";g.push({grade:"compatible",say:$=>`${h}\
 of ${$}`})}return c.doubts.length>0&&g.push(st([...new Set(c.doubts)])),{differences:g,pairs:c.pairs}}function $t(e,{variants:t}){return!R(e)&&e.type!=="object"&&t.some(({type:n})=>n===e.type)}function Ee(e,{
reader:t},n){const r=[!0,!1].every(i=>e.some(({literal:u})=>u===i)),s=e.map(i=>{if(i.type==="boolean"&&r)return"a boolean";if(R(i))return(0,S.aY)(JSON.stringify(i.literal),60);const u=pe(i)?"integer":
i.type;if(n&&$t(i,n))return`unlisted ${u}s`;const a=Ne(i,t).map(([f,c])=>(0,S.aY)(`${f}: ${JSON.stringify(c)}`,60));return`${/^[aio]/.test(u)?"an":"a"} ${u}${a.length>0?` with ${(0,ee.XT)(a)}`:""}`}),
o=[...new Set(s)];return o.length<2||o.length>yt?(0,ee.XT)(o,yt):`${o.slice(0,-1).join(", ")} or ${o.at(-1)}`}const Qn=new Set;function es(e,t,n){const r=[],s=new Map;function o(c){const l={differences:[],
needs:[]};return r.push({pair:l,compare:c}),l}function i(c,l,p){return(0,w.p)((0,w.p)(s,c,()=>new Map),l,()=>o(p))}function u(c,l,p){const d=i(l.variants,p.variants,()=>a(l.variants,p.variants));return{
differences:Hn(c,l,p,n),needs:[{step:c,options:[d]}]}}function a(c,l){const{differences:p,pairs:d}=Zn(c,l,n),g=d.map(({variant:h,rivals:$})=>{const y=n.side==="input",N=!y&&$.length>1,_=N?new Set($.flatMap(
({properties:te})=>[...te?.keys()??[]])):Qn;return{step:"",options:$.map(te=>{n.base.spend(fe+q(h)+q(te));const[Rt,kt]=y?[h,te]:[te,h],It=()=>f(Rt,kt,_);return N?o(It):i(Rt,kt,It)})}});return{differences:p,
needs:g}}function f(c,l,p){const d=Sn(c,l,n);if(c.type!=="array"&&c.type!=="object")return{differences:d,needs:[]};const{differences:g,members:h}=c.type==="array"?Nn(c,l):xn(c,l,n,p),$=h.filter(y=>y.base.
length+y.head.length>0).map(y=>u(y.step,n.base.shapeOf(y.base),n.head.shapeOf(y.head)));return{differences:[...d,...g,...$.flatMap(y=>y.differences)],needs:$.flatMap(y=>y.needs)}}o(()=>u("",e,t));for(const{
pair:c,compare:l}of r)Object.assign(c,l());return r.map(({pair:c})=>c)}const ts=3,Ot={input:"may refuse calls that worked",output:"may break clients that read it"};function Te(e,t,n){try{return ss(ns(
e,t,n),n)}catch(r){const s=r.name==="RangeError";if(!s&&!(r instanceof ce))throw r;const o=s?"it is nested too deeply to compare":r.message;return[{severity:"breaking",text:`changed its ${n} schema in\
 a way that ${Ot[n]}: ${o}`}]}}function ns(e,t,n){const[r,s]=[JSON.stringify(e),JSON.stringify(t)];if(r===s||r.length===s.length&&(0,m.dj)(e)===(0,m.dj)(t))return[];const o=en(r.length+s.length),i=(a,f)=>$n(
Dn(tn(a,f,o))),u={side:n,base:i(e,r),head:i(t,s)};return zt(es(wt(u.base,n),wt(u.head,n),u))}function wt({root:e,shapeOf:t},n){const r=t([e]);if(n==="output")return r;const s=r.variants.filter(({type:o})=>o===
"object");return{...r,variants:s.map(o=>o.properties?o:{...o,properties:new Map})}}function ss(e,t){const n=new Map;for(const r of e){const{grade:s,say:o,path:i,before:u}=r;(0,w.p)(n,`${s} ${o("")} ${i===
""}`,()=>new Map).set(JSON.stringify([i,u]),r)}return[...n.values()].flatMap(r=>{const s=[...r.values()];return(s.length>ts?[s]:s.map(o=>[o])).map(o=>rs(o,t))})}function rs(e,t){const{grade:n,say:r,path:s,
before:o}=e[0],i=(0,S.E5)([...new Set(e.map(f=>f.path))]),u=t==="input"?s?i:"its arguments":s?`output ${i}`:"its output",a=f=>e.filter(c=>c[f]).map(c=>e.length>1?`${c.path}: ${c[f]}`:c[f]).join(`
`);return{severity:n==="may"?"breaking":n,text:n==="may"?`${r(u)}, which ${Ot[t]}`:r(u),...o!==void 0&&{before:a("before"),after:a("after")}}}function os(e,t,n){return we(e,t,{prefix:"Prompt ",nameOf:({
name:r})=>r,traitsOf:r=>({...r,inputs:(r.arguments??[]).map(({name:s})=>s)}),compare:(r,s)=>[...Te(vt(r),vt(s),"input"),...Y("its description",r.description,s.description),...Y("its title",r.title,s.title)],
untested:r=>r.some(s=>n.has(s))?void 0:"no fixture uses it"})}function vt(e){const t=e.arguments??[];return{properties:Object.fromEntries(t.map(({name:n,title:r="",description:s=""})=>[n,{title:r,description:s}])),
required:t.filter(({required:n})=>n).map(({name:n})=>n)}}var he=O(49314);function is(e,t,n){const[r,s]=[Mt(e),Mt(t)],i=[...r.keys()].filter(c=>!s.has(c)).filter(c=>!n.has(c)),u=[...s.keys()].filter(c=>!r.
has(c)),a=(c,l)=>({...l,subject:c,opening:`Resource ${(0,S.aY)(c)}`});return[...[...r].flatMap(([c,l])=>{const p=s.get(c),d=n.has(c);return p?St(l,p,d).map(g=>a(c,g)):d?[a(c,{severity:"breaking",text:"\
is no longer listed, and a fixture reads it"})]:[]}),...bt(i,`no longer lists ${(0,ee.U9)(i.length,"resource")} that no fixture reads`),...bt(u,`lists ${(0,ee.U9)(u.length,"new resource")}`)]}function us(e,t,n){
const r=s=>[...n].some(o=>(0,he.Z5)(o,s));return we(e,t,{prefix:"Template ",nameOf:({uriTemplate:s})=>s,traitsOf:s=>({...s,address:(0,he.SW)(s.uriTemplate),inputs:[]}),compare:(s,o)=>[...as(s,o),...St(
s,o,!0)],untested:s=>s.some(r)?void 0:"no fixture reads it"})}function as(e,t){const[n,r]=[(0,he.RK)(e.uriTemplate),(0,he.RK)(t.uriTemplate)],s=n.filter(u=>!r.includes(u)),o=r.filter(u=>!n.includes(u)),
i=[];return s.length>0&&i.push({severity:"breaking",text:`no longer accepts ${(0,S.E5)(s)}`}),o.length>0&&i.push({severity:"compatible",text:`now accepts an optional ${(0,S.E5)(o)}`}),i}function St(e,t,n){
const r=[...Y("its description",e.description,t.description),...Y("its title",e.title??e.name,t.title??t.name)];if(e.mimeType===t.mimeType)return r;const[s,o]=[e,t].map(({mimeType:u})=>u?(0,S.aY)(u):"\
none");return[{severity:n&&e.mimeType?"breaking":"compatible",text:`changed its MIME type from ${s} to ${o}`},...r]}function Mt({resources:e}){return new Map(e.map(t=>[t.uri,t]))}function bt(e,t){return e.
length===0?[]:[{severity:"compatible",subject:"resources",opening:"The server",text:`${t}: ${(0,S.E5)(e)}`}]}const cs={readOnlyHint:!1,destructiveHint:!0,idempotentHint:!1,openWorldHint:!0};function fs(e,t,n){
return we(e,t,{prefix:"",nameOf:({name:r})=>r,traitsOf:r=>({...r,title:Ae(r),inputs:ls(r)}),compare:(r,s)=>[...Te(r.inputSchema??!0,s.inputSchema??!0,"input"),...ps(r,s),...ds(r,s),...Y("its descripti\
on",r.description,s.description),...Y("its title",Ae(r),Ae(s)),...ms(r,s)],untested:r=>r.some(s=>n.has(s))?void 0:"no fixture calls it"})}function Ae({title:e,annotations:t}){return e??(typeof t?.title==
"string"?t.title:void 0)}function ls({inputSchema:e}){return(0,m.OW)(e)&&(0,m.OW)(e.properties)?Object.keys(e.properties):[]}function ps({outputSchema:e},{outputSchema:t}){return e==null?t==null?[]:[{
severity:"compatible",text:"now has an output schema"}]:t==null?[{severity:"breaking",text:"no longer has an output schema"}]:Te(e,t,"output")}function ds(e,t){const[n,r]=[e,t].map(({execution:s})=>s?.
taskSupport??"forbidden");return(0,m.dj)(n)===(0,m.dj)(r)?[]:r==="optional"?[{severity:"compatible",text:"can now be called with or without a task"}]:r==="required"?[{severity:"breaking",text:"must no\
w be called as a task"}]:r==="forbidden"?[{severity:"breaking",text:"can no longer be called as a task"}]:[{severity:"breaking",text:`set \`taskSupport\` to ${(0,S.aY)((0,m.dj)(r))}, which may refuse \
calls that worked`}]}function ms(e,t){const[n,r]=[jt(e),jt(t)],s=[...new Set([...n.keys(),...r.keys()])].filter(o=>n.get(o)!==r.get(o)).map(o=>r.has(o)?(0,S.aY)(`${o}: ${r.get(o)}`):`no ${(0,S.aY)(o)}`);
return s.length===0?[]:[{severity:"routing",text:`now has ${s.join(", ")}`}]}function jt({annotations:e}){const t=Object.entries(e??{}).filter(([n,r])=>n!=="title"&&r!==null);return new Map([...Object.
entries(cs),...t].map(([n,r])=>[n,(0,m.dj)(r)]))}const gs={breaking:10,routing:5,compatible:5},Nt={breaking:25,routing:15,compatible:15};function hs(e){return["breaking","routing","compatible"].flatMap(
t=>{const n=ys(e.filter(i=>i.severity===t));if(n.length<=Nt[t])return n.map(xt);const r=n.splice(0,Nt[t]-1),s=n.flat(),o=`There are ${(0,ee.U9)(s.length,`more ${t} change`)}, to ${(0,S.E5)(Et(s))}`;return[
...r.map(xt),{severity:t,subject:s[0].subject,message:o,folded:s.map(Re)}]})}function ys(e){const t=new Map,n=({opening:r,text:s})=>r.split("`",1)[0]+s;for(const r of e)(0,w.p)(t,n(r),()=>[]).push(r);
return e.flatMap(r=>{const s=t.get(n(r))??[];return s.length<=gs[r.severity]?[[r]]:s[0]===r?[s]:[]})}function xt(e){const t=e[0],{severity:n,subject:r,opening:s,text:o,before:i,after:u}=t;if(e.length===
1)return{severity:n,subject:r,message:Re(t),...i!==void 0&&{before:i,after:u}};const a=f=>e.flatMap(c=>c[f]?`${c.subject}: ${c[f]}`:[]).join(`
`);return{severity:n,subject:r,message:`${s} ${o}; likewise ${(0,S.E5)(Et(e.slice(1)))}`,...i!==void 0&&{before:a("before"),after:a("after")},folded:e.map(Re)}}function Re({opening:e,text:t,aside:n}){
return`${e} ${t}${n?`; ${n}`:""}`}function Et(e){return[...new Set(e.map(({subject:t})=>t))]}function $s(e,t,{server:n,used:r,baseUsed:s}){const o=a=>new Set([...r[a],...s[a]]),i=o("resources"),u=Y("i\
ts instructions",e.instructions,t.instructions);return hs([...Kt(e.capabilities,t.capabilities),...u.map(a=>({...a,subject:"instructions",opening:"The server"})),...is(e,t,i),...fs(e.tools,t.tools,o("\
tools")),...os(e.prompts,t.prompts,o("prompts")),...us(e.resource_templates,t.resource_templates,i)]).map(a=>({...a,server:n}))}function Os(e,t,n){const r=new Map([...n.baseOf].map(([d,g])=>[g.case_name,
d.case_name])),s=new Map;for(const d of t.servers)for(const g of d.cases)(0,w.p)(s,g,()=>[]).push(d);const o=d=>d.name?t.servers.find(({name:g})=>g===d.name):void 0,i=d=>ws(d,d.cases.flatMap(g=>s.get(
r.get(g)??g)??[])),u=new Map(e.servers.map(d=>[d,o(d)??i(d)])),a=new Set(u.values()),[f,...c]=e.servers.filter(d=>!u.get(d)),[l,...p]=t.servers.filter(d=>!a.has(d));return f&&l&&c.length+p.length===0&&
u.set(f,l),u}function ws(e,t){const n=new Set(e.contract?.tools.map(({name:o})=>o)),r=new Map;for(const o of t)r.set(o,(r.get(o)??0)+1);const s=({contract:o})=>o?.tools.filter(({name:i})=>n.has(i)).length??
0;return[...r].sort(([o,i],[u,a])=>a-i||s(u)-s(o))[0]?.[0]}function vs(e,t,n){const r=[...e].flatMap(([u,a])=>{if(!u.contract)return[];if(!a)return u.name?[Ss(u.name)]:[];if(!a.contract)return[];const f={
server:a.id,used:(0,_e.Fs)(a,n.cases),baseUsed:(0,_e.Fs)(u,t.cases)};return $s(u.contract,a.contract,f)}),s=new Set(n.servers.flatMap(({name:u})=>u??[])),o=({server:u,message:a})=>`${s.has(u)?u:""}
${a}`,i=[...new Map(r.map(u=>[o(u),u])).values()];return["breaking","routing","compatible"].flatMap(u=>i.filter(({severity:a})=>a===u))}function Ss(e){const t=`The server \`${e}\` is no longer in the s\
uite, so its clients may have lost all that it offered`;return{severity:"breaking",server:e,subject:e,message:t}}function Ms(e,t,n){const r=({rule:c,level:l,subject:p})=>`${c}
${l}
${p}`,s=new Map([...e].map(([c,l])=>[c.id,l?.id])),o=new Set(t.lint.map(c=>`${s.get(c.server)}
${r(c)}`)),i=new Set(t.lint.map(r)),u=new Set(s.values()),a=c=>u.has(c.server)?o.has(`${c.server}
${r(c)}`):i.has(r(c)),f=new Set([...e].flatMap(([c,l])=>c.contract?[]:[l?.id]));return n.lint.filter(c=>!a(c)&&!f.has(c.server))}function bs(e,t){const n=T(e,t),r=Os(e,t,n),s=P(n,e,t);return{cases:s,contract:vs(
r,e,t),edits:[...Dt(n,s),...Ft(e.settings,t.settings)],new_lint:Ms(r,e,t)}}var Tt=O(76623),js=O(59329);function Ns({record:e,baseline:t,history:n,settings:r,waivedBy:s}){const o=t.state==="found"?t.record:
void 0,i=o&&bs(o,e),u=(0,Tt.A)({record:e,settings:r,history:n,baseline:t,comparison:i,waivedBy:s}),a=o&&i&&{base_run_id:o.run_id,base_commit:o.commit,...i};return{record:{...e,settings:(0,js.K$)(r),comparison:a,
gate:u},baseline:t,comparison:i,verdict:u,history:(0,Tt.K)(e,n)}}}),55266:((ke,F,O)=>{O.d(F,{E:()=>K});function K(m,w){try{return new RegExp(m,w)}catch{return new RegExp(m)}}}),11309:((ke,F,O)=>{O.d(F,
{N:()=>se});var K=O(76563),m=O(2837);const w=2,H=200,ne=400,z=400;function se(v,b){if(v===b)return"";const{removed:M,added:j}=W(re(v),re(b)),E={context:w,maxEditLength:z},P=(0,K.YB)("","",oe(M),oe(j),
"","",E)?.hunks.flatMap((ie,$e)=>$e===0?ie.lines:["@@",...ie.lines])??[...V(M,H/4,"-"),...V(j,H/4,"+")];return V(ye(P),H).join(`
`)}const re=v=>v===""?[]:v.split(`
`),oe=v=>v.map(b=>`${b}
`).join("");function W(v,b){const M=X(v,b),j=X(v.slice(M).reverse(),b.slice(M).reverse()),E=T=>T.slice(Math.max(0,M-w),T.length-j+w);return{removed:E(v),added:E(b)}}function X(v,b){let M=0;for(;M<v.length&&
v[M]===b[M];)M++;return M}function V(v,b,M=""){const j=v.slice(0,b).map(E=>M+E);return v.length>b?[...j,`@@ ${(0,m.U9)(v.length-b,"more line")} @@`]:j}function ye(v){const b=new Map,M=[];return v.forEach(
(j,E)=>{j.startsWith("-")?M.push(E):j.startsWith("+")||(M.length=0);const T=j.startsWith("+")?M.shift():void 0;if(T===void 0)return;const P=X(j.slice(1),v[T]?.slice(1)??"");P<ne*.75||b.set(E,P-40).set(
T,P-40)}),v.map((j,E)=>{const T=b.get(E),P=T?`${j[0]}\u2026${j.slice(T).replace(/^[\udc00-\udfff]/,"")}`:j;return(0,m.$Q)(P,ne)})}})};
