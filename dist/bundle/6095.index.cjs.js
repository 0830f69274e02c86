"use strict";exports.id=6095,exports.ids=[6095],exports.modules={66095:((ke,F,O)=>{O.r(F),O.d(F,{judgeRun:()=>Ns});var K=O(56147),m=O(13856),w=O(85273);function H(e,t,n){const r=new Map,s=new Set(e);for(const o of n){
if(s.size===0)break;const i=(0,w.$z)([...s].reverse(),o);i.delete(void 0);for(const u of t){const a=r.has(u)?void 0:i.get(o(u))?.pop();a!==void 0&&(r.set(u,a),s.delete(a))}}return{baseOf:r,gone:[...s]}}
var z=O(62791),X=O(11309),ne=O(84470);const he=3,se=500;function C({kind:e,tool:t,input:n}){return(0,m.dj)([e,t,n])}function re(e,t){return H(e.steps,t.steps,[({step_id:n})=>n,C])}function V(e,t){const{
baseOf:n,gone:r}=re(e,t),s=t.steps.map(u=>{const a=n.get(u);if(!a)return{step_id:u.step_id,change:"new"};const f=ye(a,u,e,t);return{step_id:u.step_id,change:b(a,u,f),diff:f,latency:j(a,u)}}),o=u=>t.steps[u]?.
status==="skip",i=s.some(({change:u},a)=>u==="regression"&&!o(a));return[...s.filter(({change:u,latency:a},f)=>(u!=="unchanged"||a)&&!(i&&o(f))),...r.map(({step_id:u})=>({step_id:u,change:"removed"}))]}
function ye(e,t,n,r){if(e.status==="fail"&&t.status==="error")return(0,X.N)(e.output,t.error??"");if(!(!v(e)||!v(t)))try{return x(e,t,n,r)}catch(s){return`@@ not masked: ${(0,z.bD)(s)} @@
${(0,X.N)(e.output,t.output)}`}}function v({status:e,output:t}){return e==="pass"||e==="fail"||t!==""}function b(e,t,n){return e.status==="pass"&&t.status!=="pass"?"regression":(0,K.DI)(e)&&t.status===
"pass"?"fixed":n&&t.kind!=="say"?"changed":"unchanged"}function x(e,t,n,r){if(e.truncated&&e.truncated.stable_sha256===t.truncated?.stable_sha256)return;const s=[...new Set([...n.volatile.patterns,...r.
volatile.patterns])],o=(c,l)=>c===l?"":(0,X.N)((0,ne.Zp)(c,{...n.volatile,patterns:s}),(0,ne.Zp)(l,{...r.volatile,patterns:s})),i=()=>{const c=o(e.structured??"",t.structured??"");return c&&`@@ struct\
uredContent @@
${c}`},u=({truncated:c,output:l})=>c?.stable_start??l,a=!e.truncated&&!t.truncated,f=o(u(e),u(t))||(a?i():"");return f||a?f||void 0:["@@ the change is past the part that the record keeps @@",`-${M(e)}`,
`+${M(t)}`].join(`
`)}function M({truncated:e,output:t}){return e?`${e.bytes} bytes, sha256 ${e.stable_sha256.slice(0,16)}`:`${Buffer.byteLength(t)} bytes`}function j(e,t){if(e.status!=="pass"||t.status!=="pass"||t.kind===
"say")return;const[n,r]=[Math.min(e.duration_ms,t.duration_ms),Math.max(e.duration_ms,t.duration_ms)];return r>=n*he&&r-n>=se?{base_ms:e.duration_ms,head_ms:t.duration_ms}:void 0}function T(e,t){const n=new Set(
[...e.not_run,...t.not_run].map(({case_name:s})=>s)),r=s=>o=>n.has(o.case_name)?void 0:(0,m.dj)(s(o));return H(e.cases,t.cases,[({case_name:s})=>s,r(({steps:s,file:o,case_name:i})=>[o??i,s.map(({tool:u})=>u)]),
r(({steps:s,case_name:o})=>s.length>0?s.map(i=>[C(i),i.expect]):o),r(({steps:s,file:o,case_name:i})=>[o??i,s.slice(0,1).map(C)])])}function P({baseOf:e,gone:t},n,r){const s=new Map(r.not_run.map(({case_name:c,
reason:l})=>[c,l])),o=r.cases.map(c=>{const l=e.get(c),{case_name:p,status:d}=c;if(!l)return{case_name:p,change:"new",head_status:d,steps:[],metrics:[]};const g=l.case_name===p?void 0:l.case_name;return{
case_name:p,renamed_from:g,base_status:l.status,head_status:d,metrics:It(l,c),...oe(l,c)}}),i=new Set(r.cases.map(({case_name:c})=>c)),u=n.not_run.filter(({case_name:c,reason:l})=>l!=="draft"&&!i.has(
c)),f=[...t,...u].flatMap(({case_name:c,status:l})=>{const p={case_name:c,change:"removed",base_status:l,steps:[],metrics:[]},d=s.get(c);return d==="draft"?[{...p,head_status:"draft",detail:"is now a \
draft"}]:d?[]:[p]});return[...o,...f]}function oe(e,t){if(t.status==="skip")return{change:"unchanged",detail:"was skipped",steps:[]};if(e.mode==="live"&&t.mode!=="live")return{change:"regression",detail:"\
was live, and no longer tests a server",steps:[]};const n=V(e,t),r=s=>n.some(o=>o.change===s);return e.status==="pass"&&t.status==="known_failure"?{change:"removed",detail:"is now a known failure",steps:n}:
r("regression")||Oe(e,t)||e.status==="pass"&&(0,K.DI)(t)?{change:"regression",steps:n}:e.status==="skip"?{change:"unchanged",detail:"was skipped on base",steps:n}:t.status==="pass"&&e.status!=="pass"?
{change:"fixed",steps:n}:{change:r("changed")||r("fixed")?"changed":"unchanged",steps:n}}function Oe(e,t){const n=r=>(e.metrics??[]).some(s=>s.name===r&&s.passed);return(t.metrics??[]).some(({name:r,passed:s})=>!s&&
n(r))}function It(e,t){return(t.metrics??[]).flatMap(({name:n,score:r})=>{const s=e.metrics?.find(o=>o.name===n)?.score??null;return s===null||r===null||s===r?[]:[{name:n,base:s,head:r}]})}var Lt=O(52942),
Pt=O(33487),_t=O(50769);const Ct=new Map(Object.entries({..._t.Y,...Pt.k}));function Ie(e,t){const n=Object.entries(e).flatMap(([r,s])=>{const o=t[r];if(r==="not"&&(0,m.OW)(s))return Ie(s,(0,m.OW)(o)?
o:{}).map(u=>`not.${u}`);const i=Wt(Ct.get(r),s,o);return i?[`${r} ${i}`]:[]});return t.error&&!e.error?[...n,"error is now expected, where the call had to succeed"]:n}function Wt(e,t,n){if(!((0,m.Vk)(
t,n)||e?.isActive?.(t)===!1))return n===void 0||e?.isActive?.(n)===!1?"was removed":!e||[t,n].some(r=>!e.shape.safeParse(r).success)?(0,Lt.Bo)():e.loosening(t,n)}const D=e=>({weakened:!0,message:e}),Le=e=>({
weakened:!1,message:e});function Dt({baseOf:e},t){const n=t.filter(({change:s,head_status:o})=>s==="removed"&&o!=="known_failure").map(({case_name:s,head_status:o})=>({case_name:s,...D(o?"is now a dra\
ft":"was removed")})),r=[...e].flatMap(([s,o])=>[...Yt(o,s),...Ut(o,s),...Bt(o,s)].map(i=>({case_name:s.case_name,...i})));return[...n,...r]}function Yt(e,t){const n=({trials:o})=>o?o.required/o.total:
1,r=t.volatile.patterns.filter(o=>!e.volatile.patterns.includes(o)),s=t.steps.some(({expect:o})=>o.snapshot);return[t.known_failure!==void 0&&e.known_failure===void 0&&D(`is now a known failure: ${t.known_failure}`),
n(t)<n(e)&&D(`now needs only ${t.trials?.required} of ${t.trials?.total} trials to pass`),...r.map(o=>({weakened:s,message:`now masks \`${o}\``}))].filter(o=>o!==!1)}function Ut(e,t){const{baseOf:n,gone:r}=re(
e,t);return[...r.map(({step_id:s})=>D(`step \`${s}\` was removed`)),...[...n].flatMap(([s,o])=>qt(o,s))]}function qt(e,t){const n=`step \`${t.step_id}\``,s=((0,m.Vk)(e.expect,t.expect)?[]:Ie(e.expect,
t.expect)).map(o=>D(`${n}: ${o}`));return e.tool!==t.tool?[Le(`${n} now uses \`${t.tool}\` instead of \`${e.tool}\``),...s]:C(e)===C(t)?s:[Le(`${n} has a different input`),...s]}function Bt(e,t){return!t.
metrics&&t.error!==void 0?[]:(e.metrics??[]).flatMap(({name:n,threshold:r})=>{const s=t.metrics?.find(o=>o.name===n)?.threshold??null;return r===null||s!==null&&s>=r?[]:[D(s===null?`\`${n}\` no longer \
has a threshold`:`the threshold of \`${n}\` went from ${r} to ${s}`)]})}function Ft(e,t){const n=i=>["off","warning",void 0,"error"].indexOf(i),r=new Set([...Object.keys(e.lint),...Object.keys(t.lint)]),
s=i=>`\`${i}\` went from ${e[i]} to ${t[i]??"none"}`,o=({tool_list_budget:i})=>i??Number.POSITIVE_INFINITY;return[t.min_pass_rate<e.min_pass_rate&&s("min_pass_rate"),t.lookback_runs<e.lookback_runs&&s(
"lookback_runs"),o(t)>o(e)&&s("tool_list_budget"),...e.fail_on.map(i=>!t.fail_on.includes(i)&&`\`fail_on\` no longer has \`${i}\``),...[...r].map(i=>n(t.lint[i])<n(e.lint[i])&&`the lint rule \`${i}\` i\
s now ${t.lint[i]??"at its usual level"}`)].flatMap(i=>i?[D(i)]:[])}var Pe=O(50919),S=O(76653);function Kt(e,t){const n=(r,s,o)=>{const i=`${s} the ${o.length===1?"capability":"capabilities"} ${(0,S.E5)(
o)}`;return o.length===0?[]:[{severity:r,subject:"capabilities",opening:"The server",text:i}]};return[...n("breaking","no longer declares",$e(t,e)),...n("compatible","now declares",$e(e,t))]}function $e(e,t,n=""){
return Object.entries(t).flatMap(([r,s])=>{const o=Object.hasOwn(e,r)?e[r]:void 0,i=n===""&&(r==="experimental"||r==="extensions");return(0,m.OW)(s)&&(o||i)?$e((0,m.OW)(o)?o:{},s,`${n}${r}.`):s&&!o?[n+
r]:[]})}const Ht=50;function Z(e){return(typeof e=="string"?e.replace(new RegExp("(\\p{Ll}|\\d)(\\p{Lu})","gu"),"$1 $2"):"").toLowerCase().match(/[\p{L}\p{N}]+/gu)??[]}const _e=e=>[e.address??""],ie=({
name:e})=>[Z(e).join("")],Ce=({name:e})=>{const t=Z(e);return[t.slice(1),t.slice(2),t.slice(0,-1)].map(n=>n.join(""))},We=e=>[Z(e.description).join(" ")],De=e=>[Z(e.title).join(" ")],Ye=e=>[Z(e.description).
slice(1).join(" ")].filter(({length:t})=>t>=Ht),Ue=({inputs:e})=>e.length>1?[e.toSorted().join(" ")]:[],Xt=[[_e,_e],[ie,ie],[We,We],[De,De],[ie,Ce],[Ce,ie],[Ye,Ye],[Ue,Ue]];function Jt(e,t,n){const r=new Map,
[s,o]=[new Set(e),new Set(t)],i=(u,a)=>{const f=new Map;for(const c of u)for(const l of a(n(c)))l&&(0,w.ph)(f,l,()=>new Set).add(c);return f};for(const[u,a]of Xt){const f=i(o,a);for(const[c,l]of i(s,u)){
const p=f.get(c);if(l.size!==1||p?.size!==1)continue;const[d,g]=[...l,...p];s.has(d)&&o.delete(g)&&s.delete(d)&&r.set(d,g)}}return r}function we(e,t,n){const{nameOf:r,traitsOf:s}=n,o=h=>new Map(h.map(
$=>[r($),$])),[i,u]=[o(e),o(t)],a=(h,$)=>[...h].filter(([y])=>!$.has(y)).map(([,y])=>y),f=a(u,i),c=Jt(a(i,u),f,s),l=new Set(c.values());function p(h,$,y=h){const E=r(h);return $.map(_=>({..._,subject:E,
opening:n.prefix+(0,S.aY)(E),aside:_.severity==="breaking"?n.untested([E,r(y)]):void 0}))}const d=[...i].flatMap(([h,$])=>{const y=u.get(h)??c.get($);if(!y)return p($,[{severity:"breaking",text:"was r\
emoved"}]);const E=p(y,n.compare($,y),$),{address:_}=s($);return u.has(h)||_&&_===s(y).address?E:[...p($,[{severity:"breaking",text:`was renamed to ${(0,S.aY)(r(y))}`}],y),...E]}),g=f.filter(h=>!l.has(
h));return[...d,...g.flatMap(h=>p(h,[{severity:"compatible",text:"was added"}]))]}function Y(e,t,n){const[r,s]=[qe(t),qe(n)];return r===s?[]:[{severity:"routing",text:`${(0,S.pw)(r,s)} ${e}`,before:r,
after:s}]}function qe(e){return typeof e=="string"?e.trim():""}function J(e,t){return t===(e==="input")?"breaking":"compatible"}const Gt=({grade:e})=>e==="breaking"||e==="may";var Be=O(73558);function zt(e){
const t=Fe(e,({differences:u})=>u.some(Gt)),n=Fe(e,({differences:u})=>u.length>0),r=({differences:u,needs:a})=>u.length+a.filter(({options:f})=>f.every(c=>n.has(c))).length,s=(u,a)=>Number(t.has(u))-Number(
t.has(a))||Number(n.has(u))-Number(n.has(a))||r(u)-r(a),o=[],i=new Map(e.slice(0,1).map(u=>[u,{path:"",isSure:!0}]));for(const[{differences:u,needs:a},{path:f,isSure:c}]of i){for(const l of u){const p=l.
grade==="breaking"&&!c?"may":l.grade;o.push({...l,grade:p,path:(0,Be.c)(f,l.step??"")})}for(const{step:l,options:p}of a){const[d]=p.toSorted(s);!d||!n.has(d)||i.has(d)||i.set(d,{path:(0,Be.c)(f,l),isSure:c&&
p.length===1})}}return o}function Fe(e,t){const n=new Map;for(const o of e)for(const i of o.needs)for(const u of i.options)(0,w.ph)(n,u,()=>[]).push({owner:o,need:i});const r=new Set(e.filter(t)),s=new Map;
for(const o of r)for(const{owner:i,need:u}of n.get(o)??[])s.set(u,(s.get(u)??0)+1),s.get(u)===u.options.length&&r.add(i);return r}var ue=O(82498),ve=O(83781);class ae extends Error{}const Vt=1e4,Zt=30,
Qt=1e7,ce=10;function en(e){let t=Math.min(Vt+Zt*e,Qt);return n=>{if(t-=n,t<0)throw new ae("it has too many combinations to compare")}}function tn(e,t,n){const s=(t.match(/"\$id":"[^#]/g)?.length??0)>
Number((0,m.OW)(e)&&typeof e.$id=="string"&&!e.$id.startsWith("#"));let o;return{root:e,hasAnchors:/"\$(id|anchor|dynamicAnchor)":"/.test(t),digest:()=>o??=(0,ue.s)((0,m.dj)(e)),spend:n,resolve:i=>s?void 0:
(0,ve.cj)(e,i)}}var nn=O(55266),sn=O(82719);const rn=[{format:"email",hashes:["c876175166d4","1aa149b2f149"]},{format:"uuid",hashes:["1f7ac7c594d4","9446f7a6549d"]},{format:"uuid",hashes:["e6585b2bb89\
5"]},{format:"date-time",hashes:["195b6be43370","c76bd095024f"]},{format:"date-time",hashes:["ea09695722f2","321baefb0318"]},{format:"date",hashes:["0a8fafe80582"]},{format:"time",hashes:["757808c0c49\
f"]},{format:"duration",hashes:["d7f4af841f35"]},{format:"ipv4",hashes:["84e10503cfe0"]},{format:"ipv6",hashes:["bf55df5e7d7d","633f1a9d09d7"]},{format:"base64",hashes:["511288d10fce"]}],on=new Set(["\
starts_with","ends_with","includes"]);function Ke(e,t){const n=t.formats.length>0?He(e):void 0;return!n||!t.formats.includes(n.format)?!1:t.patterns.map(He).every(r=>!r||r===n)}function He(e){const t=(0,ue.
s)(e).slice(0,12);return rn.find(({hashes:n})=>n.includes(t))}function un(e){return e.replace(/^\.\*(?![?+*{])|(?<!\\)\.\*$/g,"")}function Xe(e,t){if(t.length===0)return new Set;try{const n=(0,nn.E)(e,
"u");return(0,sn.F)("A pattern",()=>new Set(t.filter(r=>n.test(r))))}catch{throw new ae("it has a pattern that is invalid or too slow")}}const an=["null","boolean","number","string","array","object"],
N=e=>!0,k=e=>typeof e=="number",cn=e=>k(e)&&e>0,fe=e=>typeof e=="string",fn=e=>typeof e=="boolean",G=e=>Array.isArray(e),Se=e=>G(e)&&e.length>0,Je=e=>G(e)&&e.every(fe),Ge={type:e=>Je(e)&&e.length>0&&e.
every(t=>[...an,"integer"].includes(t)),enum:G,const:N,minimum:k,maximum:k,exclusiveMinimum:k,exclusiveMaximum:k,multipleOf:cn,minLength:k,maxLength:k,pattern:fe,format:fe,prefixItems:G,items:N,minItems:k,
maxItems:k,uniqueItems:fn,contains:N,minContains:N,maxContains:N,unevaluatedItems:N,properties:m.OW,required:Je,additionalProperties:N,propertyNames:N,minProperties:k,maxProperties:k,patternProperties:m.
OW,dependencies:m.OW,unevaluatedProperties:N,$ref:fe,$dynamicRef:N,$recursiveRef:N,allOf:Se,anyOf:Se,oneOf:Se,not:N,if:N,then:N,else:N};function ze(e){const t={},n={};for(const[r,s]of Object.entries(pn(
e)))s===void 0||!Object.hasOwn(Ge,r)||s===null&&r!=="const"||r==="properties"&&G(s)&&!s.length||((Ge[r](s)?t:n)[r]=s);return ln(e)&&(n.nullable=!0),{keywords:t,malformed:n}}function ln(e){return e.nullable!==
!0?!1:Array.isArray(e.enum)?!e.enum.includes(null):["$ref","allOf","anyOf","oneOf"].some(t=>t in e)}function pn(e){const t={...e},{type:n,items:r,dependencies:s,dependentRequired:o,dependentSchemas:i}=e;
n&&(t.type=[n,e.nullable===!0?"null":[]].flat()),e.const!==void 0&&e.enum===void 0&&(t.enum=[e.const],t.const=void 0),Array.isArray(r)&&(t.prefixItems=r,t.items=e.additionalItems),e.contentEncoding===
"base64"&&(t.format??="base64");for(const[u,a]of[["minimum","exclusiveMinimum"],["maximum","exclusiveMaximum"]])typeof e[a]=="boolean"&&(t[a]=e[a]?e[u]:void 0);return(s||o||i)&&(t.dependencies=dn([s,o,
i])),t}function dn(e){const t=new Map;for(const n of e)if(n){if(!(0,m.OW)(n))return e.map(r=>r??null);for(const[r,s]of Object.entries(n))t.set(r,[...t.get(r)??[],G(s)?{required:s}:s])}return Object.fromEntries(
Array.from(t,([n,r])=>[n,{allOf:r}]))}const mn=new Set(["allOf","anyOf","oneOf","enum","required","type"]),gn=new Set(["$ref","$dynamicRef","$recursiveRef"]);function hn(e,t){const n=new Map,r=new Map;
function s(a,f=""){if(t.spend(ce),!(0,m.OW)(a))return a===!0?(0,ue.s)("[]"):(0,m.dj)(a);if(r.has(a))return r.set(a,r.get(a)||f),`back to ${r.get(a)}`;if(!n.has(a)){r.set(a,"");const c=o(a);n.set(a,c+r.
get(a)),r.delete(a)}return n.get(a)}function o(a){const{keywords:f,malformed:c}=ze(a),l=Object.entries(f).map(([p,d])=>[p,i(p,d)]);for(const[p,d]of Object.entries(c))l.push([`malformed ${p}`,(0,m.dj)(
d)]);return l.length===1&&f.$ref!==void 0?u("$ref",f.$ref):l.length===1&&f.allOf?.length===1?s(f.allOf[0]):(0,ue.s)(JSON.stringify(l.sort()))}function i(a,f){if(gn.has(a))return u(a,String(f));if(ve.YR.
has(a)){const p=Object.entries(f).map(([d,g])=>[d,s(g)]);return JSON.stringify(p.sort())}const c=p=>ve.Nz.has(a)?s(p):(0,m.dj)(p);if(!Array.isArray(f))return c(f);t.spend(f.length);const l=f.map(c);return JSON.
stringify(mn.has(a)?l.sort():l)}function u(a,f){const c=a==="$ref"?t.resolve(f):void 0;return c!==void 0?s(c,f):JSON.stringify([a,f,a!=="$ref"||t.hasAnchors?t.digest():""])}return s(e)}function I(e){return{
type:e,literal:void 0,min:{value:e==="number"?-1/0:0,exclusive:!1},max:{value:1/0,exclusive:!1},multiples:[],patterns:[],formats:[],unique:!1,tuple:[],properties:void 0,required:[],rest:[],propertyNames:[],
unmodelled:[]}}const A=[{...I("null"),literal:null},{...I("boolean"),literal:!0},{...I("boolean"),literal:!1},I("number"),I("string"),I("array"),I("object")],R=e=>e.literal!==void 0,le=e=>e.multiples.
some(Number.isInteger),Me=e=>A.every(t=>e.includes(t));function yn(e){const t=n=>[{const:n}];if(Array.isArray(e)){const n={value:e.length,exclusive:!1};return{...I("array"),min:n,max:n,tuple:e.map(t)}}
if(typeof e=="object"&&e!==null){const n=new Map(Object.entries(e).map(([r,s])=>[r,t(s)]));return{...I("object"),properties:n,required:[...n.keys()],rest:[!1]}}return A.find(({literal:n})=>n===e)??{...I(
typeof e),literal:e}}const Q=(e,t)=>e.properties?.get(t)??e.rest,pe=(e,t)=>e.tuple[t]??e.rest;function de(e,t,n){return t.value===n.value?Number(t.exclusive)-Number(n.exclusive):t.value>n.value==(e===
"min")?1:-1}function Ve(e,t){const n=e/t;return Math.abs(n-Math.round(n))<=Math.abs(n)*Number.EPSILON}function be(e,t){if(e.type!==t.type||R(e)&&R(t)&&e.literal!==t.literal)return;if(e===t||A.includes(
t))return e;if(A.includes(e))return t;const n=L([...e.properties?.keys()??[]],[...t.properties?.keys()??[]]),r=e.tuple.length>t.tuple.length?e:t;return Ze({type:e.type,literal:R(e)?e.literal:t.literal,
min:de("min",e.min,t.min)>0?e.min:t.min,max:de("max",e.max,t.max)>0?e.max:t.max,multiples:L(e.multiples,t.multiples),patterns:L(e.patterns,t.patterns),formats:L(e.formats,t.formats),unique:e.unique||t.
unique,tuple:r.tuple.map((s,o)=>L(pe(e,o),pe(t,o))),properties:(e.properties??t.properties)&&new Map(n.map(s=>[s,L(Q(e,s),Q(t,s))])),required:L(e.required,t.required),rest:L(e.rest,t.rest),propertyNames:L(
e.propertyNames,t.propertyNames),unmodelled:L(e.unmodelled,t.unmodelled)})}function L(e,t){return e.length===0||e===t?t:t.length===0?e:[...new Set([...e,...t])]}function Ze(e){let{min:t,max:n}=e;le(e)&&
(t={value:t.exclusive?Math.floor(t.value)+1:Math.ceil(t.value),exclusive:!1},n={value:n.exclusive?Math.ceil(n.value)-1:Math.floor(n.value),exclusive:!1}),e.type==="array"&&e.rest.includes(!1)&&(n={value:Math.
min(n.value,e.tuple.length),exclusive:!1});const r=typeof e.literal=="string"?[...e.literal].length:e.literal,s=typeof r=="number"?{value:r,exclusive:!1}:void 0;return(s?Ee(t,s)&&Ee(s,n)&&e.multiples.
every(i=>Ve(s.value,i)):Ee(t,n))?{...e,min:t,max:n}:void 0}function Ee(e,t){return e.value<t.value||e.value===t.value&&!e.exclusive&&!t.exclusive}function U(e){const{properties:t,required:n,tuple:r,rest:s,
patterns:o,multiples:i,unmodelled:u}=e;return[n,r,s,o,i,u].reduce((f,{length:c})=>f+c,1+(t?.size??0))}function Ne({properties:e},t){return[...e??[]].flatMap(([n,r])=>{const[s,o]=t.shapeOf(r).variants;
return s&&!o&&R(s)?[[n,s.literal]]:[]}).sort(([n],[r])=>n<r?-1:1)}function Qe({properties:e},t,{shapeOf:n,spend:r}){return t.some(([s,o])=>{const{variants:i}=n(e?.get(s)??[]);return r(i.length),i.every(
u=>R(u)&&u.literal!==o)})}function et(e,t){const n=new Map,r=new Map,s=o=>[JSON.stringify(o.map(([i])=>i)),JSON.stringify(o)];for(const o of e)if(R(o))(0,w.ph)(n,o.literal,()=>[]).push(o);else{const[i,
u]=s(t(o)),a=(0,w.ph)(r,o.type,()=>new Map),f=(0,w.ph)(a,i,()=>new Map);(0,w.ph)(f,u,()=>[]).push(o)}return(o,i)=>{const[u,a]=s(i),f=[...r.get(o.type)??[]].flatMap(([c,l])=>c===u?l.get(a)??[]:[...l.values()].
flat());return[...n.get(o.literal)??[],...f]}}function On(e){const t=new Map,n=new Map,r=(s,o)=>!s.branches||(0,w.ph)(n,s,()=>$n(s.branches??[],e)).has(o);return{...e,rulesOf:({type:s,unmodelled:o})=>new Map(
o.filter(i=>r(i,s)).map(i=>[(0,w.ph)(t,i,()=>hn(i.schema,e)),i.keyword]))}}function tt(e,t){const n=[...e,...t].filter(([r])=>!e.has(r)||!t.has(r));return[...new Set(n.map(([,r])=>r))]}function $n(e,t){
const n=new Set,r=new Map;for(const[i,u]of e.entries())for(const a of u)(0,w.ph)(r,a,()=>i)!==i&&n.add(a.type);const s=i=>Ne(i,t).filter(([u])=>i.required.includes(u)),o=et(r.keys(),s);for(const[i,u]of r){
if(n.has(i.type))continue;const a=f=>(t.spend(U(f)),r.get(f)!==u&&!wn(i,f,t));o(i,s(i)).some(a)&&n.add(i.type)}return n}function wn(e,t,{shapeOf:n}){const r=be(e,t);return!r||r.required.some(s=>n(Q(r,
s)).variants.length===0)}const vn={string:" length",array:" item count",object:" property count"};function Sn(e,t,n){const{side:r}=n,s=tt(n.base.rulesOf(e),n.head.rulesOf(t));return[...s.length>0?[nt(
s)]:[],...st("min",e,t,r),...st("max",e,t,r),...Mn(e,t,r),...ot("pattern",rt(e,t),rt(t,e),r),...ot("format",e.formats,t.formats,r),...bn(e,t,r)]}function nt(e){return{grade:"may",say:t=>`changed the ${(0,S.
E5)(e)} rule of ${t}`}}function st(e,t,n,r){const s=de(e,n[e],t[e]);if(s===0)return[];const o=`${e}imum${vn[t.type]??""}`,i=({value:l,exclusive:p})=>!Number.isFinite(l)||e==="min"&&l===0&&t.type!=="nu\
mber"?void 0:`${l}${p?" (exclusive)":""}`,[u,a]=[i(t[e]),i(n[e])],f=s>0==(e==="min")?"raised":"lowered",c=l=>u?a?`${f} the ${o} of ${l} from ${u} to ${a}`:`dropped the ${o} of ${u} from ${l}`:`added a\
 ${o} of ${a} to ${l}`;return[{grade:J(r,s>0),say:c}]}function Mn(e,t,n){const r=(a,f)=>f.multiples.every(c=>a.multiples.some(l=>Ve(l,c))),[s,o]=[r(e,t),r(t,e)];if(s&&o)return[];const i=a=>{const f=a.
multiples.filter(c=>c!==1);return f.length>0?`a multiple of ${f.join(" and ")}`:le(a)?"an integer":"any number"};return[{grade:(n==="input"?s:o)?"compatible":"breaking",say:a=>`changed ${a} from ${i(e)}\
 to ${i(t)}`}]}function rt({patterns:e,formats:t},n){const r={formats:t.filter(s=>!n.formats.includes(s)),patterns:[]};return e.filter(s=>!Ke(s,n)&&!Ke(s,r))}function ot(e,t,n,r){const s=t.filter(u=>!n.
includes(u)),o=n.filter(u=>!t.includes(u)),i=u=>u.map(a=>(0,S.aY)(a,60)).join(" and ");return s.length>0&&o.length>0?[{grade:"may",say:u=>`changed the ${e} of ${u} from ${i(s)} to ${i(o)}`}]:o.length>
0?[{grade:J(r,!0),say:u=>`added the ${e} ${i(o)} to ${u}`}]:s.length===0?[]:[{grade:J(r,!1),say:u=>`dropped the ${e} ${i(s)} from ${u}`}]}function bn(e,t,n){if(e.unique===t.unique)return[];const r=t.unique?
"rules out":"allows";return[{grade:J(n,t.unique),say:s=>`now ${r} repeated items in ${s}`}]}const it={type:"string"},En={input:{removed:"no longer accepts",added:"now accepts an optional",required:"no\
w requires",optional:"no longer requires"},output:{removed:"no longer returns",added:"now also returns",required:"now always returns",optional:"no longer always returns"}};function Nn(e,t){const n=Math.
min(e.max.value,t.max.value),r=Math.max(e.tuple.length,t.tuple.length),s=[];for(let o=0;o<=r&&o<n;o++)s.push({step:o<r?`[${o}]`:"[]",base:pe(e,o),head:pe(t,o)});return{differences:[],members:s}}function xn(e,t,n,r){
const{side:s}=n,o=En[s],{differences:i,members:u}=Tn(e,t,n),[a,f]=[new Set(e.required),new Set(t.required)],c=new Set([...e.properties?.keys()??[],...t.properties?.keys()??[],...a,...f]),l=jn(e,n);for(const p of c){
const d=(E,_)=>{i.push({grade:E,step:`.${p}`,say:Tt=>`${_} ${Tt}`})},[g,h]=[e.properties?.get(p),t.properties?.get(p)],$=g!==void 0&&!me(g,n.base),y=h!==void 0&&!me(h,n.head);if($&&!y)d("breaking",o.removed);else if(y&&
!g&&l&&!a.has(p)&&!r.has(p))s==="input"&&f.has(p)?d("breaking",o.required):d("compatible",o.added);else{const E=f.has(p);E!==a.has(p)&&d(J(s,E),E?o.required:o.optional),(g||h)&&u.push({step:`.${p}`,base:Q(
e,p),head:Q(t,p)})}}return{differences:i,members:u}}function jn(e,t){const{variants:n}=t.base.shapeOf(e.rest);return n.length===0||Me(n)&&(e.properties!==void 0||t.side==="output")}function Tn(e,t,n){
const[r,s]=[me(e.rest,n.base),me(t.rest,n.head)],o=r||s?[]:[{step:".*",base:e.rest,head:t.rest}];return e.propertyNames.length+t.propertyNames.length>0&&o.push({step:".<key>",base:[it,...e.propertyNames],
head:[it,...t.propertyNames]}),{differences:r===s?[]:[An(s,n.side)],members:o}}function An(e,t){const n=t==="input"?["now refuses","now allows"]:["no longer returns","can now return"];return{grade:J(t,
e),say:r=>`${n[e?0:1]} undeclared properties in ${r}`}}function me(e,t){return t.shapeOf(e).variants.length===0}const Rn=new Set(["int64","float","double"]),kn=["$ref","$dynamicRef","$recursiveRef","a\
llOf","anyOf","oneOf","if","dependencies","patternProperties","contains"];function ut(e,t,n){const{type:r}=t,s=A.flatMap(o=>{const i=o.type==="number"&&r?.includes("integer")&&!r.includes("number");if(r&&
!r.includes(o.type)&&!i)return[];const u=In(o.type,e,t);i&&(u.multiples=[1,...u.multiples??[]]),u.unmodelled=[...n,...u.unmodelled??[]];const a=Object.entries(u).filter(([,c])=>c&&!(Array.isArray(c)&&
c.length===0)),f=a.length===0?o:Ze({...o,...Object.fromEntries(a)});return f?[f]:[]});return s.length===A.length&&s.every((o,i)=>o===A[i])?A:s}function In(e,t,n){return e==="number"?Ln(n):e==="string"?
Pn(n):e==="array"?_n(t,n):e==="object"?Cn(t,n):{}}function Ln({minimum:e,maximum:t,exclusiveMinimum:n,exclusiveMaximum:r,multipleOf:s,format:o}){return{min:at("min",e,n),max:at("max",t,r),multiples:s?
[s]:[],formats:o&&!Rn.has(o)?[o]:[]}}function at(e,t,n){const s=t===(e==="min"?Number.MIN_SAFE_INTEGER:Number.MAX_SAFE_INTEGER)?void 0:B(t),o=n===void 0?void 0:{value:n,exclusive:!0};return s&&(!o||de(
e,s,o)>0)?s:o}function Pn({minLength:e,maxLength:t,pattern:n,format:r}){const s=un(n??"");return{min:B(e||void 0),max:B(t),patterns:s?[s]:[],formats:r&&!on.has(r)?[r]:[]}}function _n(e,t){const{minItems:n,
maxItems:r,uniqueItems:s,prefixItems:o,items:i}=t,u=ct("unevaluatedItems",e,t);return{min:B(n||void 0),max:B(r),unique:s,tuple:o?.map(W),rest:W(i??u.rest),unmodelled:[...u.rules,...q(t,"contains","min\
Contains","maxContains")]}}function Cn(e,t){const{minProperties:n,maxProperties:r,properties:s,required:o,additionalProperties:i,propertyNames:u}=t,a=ct("unevaluatedProperties",e,t),f=Wn(t);return{min:B(
n||void 0),max:B(r),properties:s&&new Map(Object.entries(s).map(([c,l])=>[c,W(l)])),required:o,rest:f.length>0?[]:W(i??a.rest),propertyNames:W(u),unmodelled:[...a.rules,...f,...q(t,"dependencies")]}}function ct(e,t,n){
const r=n[e];return W(r).length>0&&kn.some(o=>o in n)?{rules:[{keyword:e,schema:t}]}:{rest:r,rules:[]}}function Wn({patternProperties:e={},additionalProperties:t=!0,properties:n={}}){const r=Object.keys(
e);if(r.length===0)return[];const s=Object.keys(n),i=W(t).length===0?r.flatMap(a=>[...Xe(a,s)]):s;return[{keyword:"patternProperties",schema:{patternProperties:e,additionalProperties:t,properties:Object.
fromEntries(i.map(a=>[a,!0]))}}]}function q(e,t,...n){if(e[t]===void 0)return[];const r=Object.entries(e).filter(([s])=>s===t||n.includes(s));return[{keyword:t,schema:Object.fromEntries(r)}]}function W(e){
const t=(0,m.OW)(e)&&Object.keys(e).length===0;return e===void 0||e===!0||t?[]:[e]}function B(e){return e===void 0?void 0:{value:e,exclusive:!1}}const ft=["description","title","default","examples","d\
eprecated"],lt={variants:A,notes:[]};function Dn(e){const t=new Map,n=new Map,r=new Map,s=new Set;function o(a){return(0,w.ph)(t,a,()=>{if(s.has(a))throw new ae("it has a `$ref` that leads only to its\
elf");return s.add(a),(0,m.OW)(a)?Un(a,u):Yn(a)})}function i(a){if(e.spend(a.length),a.length<2)return a[0]===void 0?lt:o(a[0]);const f=a.map(c=>(0,w.ph)(r,c,()=>r.size)).sort();return(0,w.ph)(n,f.join(),
()=>{const c=a.map(o);return{variants:xe(c.map(({variants:l})=>l),e),notes:dt(c,e)}})}const u={...e,shapeOf:i};return u}function Yn(e){return typeof e=="boolean"?e?lt:{variants:[],notes:[]}:{variants:ut(
{},{},[{keyword:"schema",schema:e}]),notes:[]}}function Un(e,t){const{keywords:n,malformed:r}=ze(e),s=n.$ref===void 0?void 0:t.resolve(n.$ref),o=(p=[])=>p.map(d=>t.shapeOf([d])),i=o([...s===void 0?[]:
[s],...n.allOf??[]]),u=o(n.anyOf),a=o(n.oneOf),f=[...Object.entries(r).map(([p,d])=>({keyword:p,schema:{[p]:d}})),...s===void 0?q(n,"$ref"):[],...q(n,"$dynamicRef"),...q(n,"$recursiveRef"),...q(n,"not"),
...q(n,"if","then","else")],c=[ut(e,n,f),...qn(n),...i.map(({variants:p})=>p)];u.length>0&&c.push(pt(u.map(({variants:p})=>p),t));const l=xe(c,t);return{variants:n.oneOf?Fn(Bn(l,e),a,n.oneOf,t):l,notes:dt(
[{notes:Kn(e)},...i,...u,...a],t)}}function qn(e){const t=[e.enum,e.const===void 0?void 0:[e.const]];return e.not!==void 0&&W(e.not).length===0&&t.push([]),t.flatMap(n=>n?[[...new Set(n)].map(yn)]:[])}
function xe(e,{spend:t}){return e.reduce((n,r)=>{if(n===A||n===r)return r;if(r===A)return n;const s=new Map;for(const i of r)(0,w.ph)(s,i.literal,()=>[]).push(i);const o=n.flatMap(i=>(R(i)?[...s.get(i.
literal)??[],...s.get(void 0)??[]]:r).flatMap(a=>(t(i.type===a.type?ce*(U(i)+U(a)):1),be(i,a)??[])));return[...new Set(o)]})}function pt(e,{spend:t}){for(const{length:s}of e)t(s);const n=new Set(e.flat()),
r=A.filter(s=>!R(s)&&n.has(s));return[...n].filter(s=>!r.some(o=>o!==s&&o.type===s.type))}function Bn(e,{discriminator:t}){const n=(0,m.OW)(t)?t.propertyName:void 0;return typeof n!="string"?e:e.map(r=>r.
type==="object"?{...r,required:[...r.required,n]}:r)}function Fn(e,t,n,r){const s=t.map(({variants:i})=>xe([e,i],r)),o={keyword:"oneOf",schema:{oneOf:n},branches:s};return pt(s,r).map(i=>(r.spend(ce+U(
i)),{...i,unmodelled:[...i.unmodelled,o]}))}function Kn(e){return ft.flatMap(t=>{const n=e[t];return n===void 0||t!=="default"&&!n?[]:{keyword:t,text:typeof n=="string"&&t!=="default"?n:(0,m.dj)(n)}})}
function dt(e,{spend:t}){for(const{notes:n}of e)t(n.length);return[...new Set(e.flatMap(({notes:n})=>n))]}function Hn(e,t,n,r){return r.base.spend(t.notes.length+n.notes.length),ft.flatMap(s=>{const[o,
i]=[mt(t,s),mt(n,s)],u=l=>s!=="title"||![r.base,r.head].some(p=>Xn(l,e,p)),a=[...o].filter(l=>!i.has(l)&&u(l)),f=[...i].filter(l=>!o.has(l)&&u(l));return[...o][0]===[...i][0]&&(a.length===0||f.length===
0)||a.length+f.length===0?[]:[{grade:"routing",step:e,...Jn(s,a.join(`
`),f.join(`
`))}]})}function mt({notes:e},t){return new Set(e.filter(n=>n.keyword===t).map(({text:n})=>n))}function Xn(e,t,{root:n}){const r=o=>o.toLowerCase().replace(/[^\p{L}\p{N}]/gu,""),s=(0,m.OW)(n)?n.$defs??
n.definitions:void 0;return t===""||r(e)===r(t)||(0,m.OW)(s)&&Object.hasOwn(s,e)}function Jn(e,t,n){if(e==="deprecated")return{say:o=>`${n?"now":"no longer"} marks ${o} as deprecated`};if(e!=="default")
return{say:o=>`${(0,S.pw)(t,n)} the ${e} of ${o}`,before:t,after:n};const[r,s]=[(0,S.aY)(t,60),(0,S.aY)(n,60)];return t&&n?{say:o=>`changed the default of ${o} from ${r} to ${s}`}:{say:o=>n?`added the\
 default ${s} to ${o}`:`dropped the default ${r} from ${o}`}}var ee=O(2837);const Gn=256;function gt(e,t){const{spend:n}=e.reader;n(e.variants.length+t.variants.length);const r=[e,t].some(({variants:f})=>f.
filter(({type:c})=>c==="object").length>1),s=(f,{reader:c})=>r?Ne(f,c):[],o=et(t.variants,f=>s(f,t)),i=Vn(e,t),u={pairs:[],missing:[],doubts:[]};function a(f){const c=o(f,[]).map(p=>i(f,p)),[l]=c.filter(
p=>p!==void 0).sort((p,d)=>p.length-d.length);return u.doubts.push(...l??[]),l!==void 0}for(const f of e.variants){const c=s(f,e),l=(R(f)?[]:o(f,c)).filter(p=>(n(1),!Qe(p,c,t.reader)&&!Qe(f,s(p,t),e.reader)));
l.length>0?u.pairs.push({variant:f,rivals:l}):zn(f,t)?.every(a)||u.missing.push(f)}return u}function zn(e,t){if(R(e))return[e];const n=e.max.value-e.min.value+1;if(!(!le(e)||n>Math.min(Gn,t.variants.length)))
return Array.from({length:n},(r,s)=>({...e,literal:e.min.value+s}))}function Vn(e,t){const n=e.variants.map(({literal:s})=>s).filter(s=>typeof s=="string"),r=new Map;return(s,o)=>{e.reader.spend(U(o));
const i=a=>s.patterns.includes(a)||(0,w.ph)(r,a,()=>Xe(a,n)).has(s.literal);if(!be(s,o)||!o.patterns.every(i))return;const u=tt(e.reader.rulesOf(s),t.reader.rulesOf(o));return o.formats.every(a=>s.formats.
includes(a))?u:[...u,"format"]}}const ht=5;function Zn(e,t,n){const r={variants:e,reader:n.base},s={variants:t,reader:n.head},[o,i]=[gt(r,s),gt(s,r)],[u,a]=[o.missing,i.missing],f=n.side==="input",[c,
l]=f?[o,i]:[i,o],p=f?"accepts":"returns";function d(){const[h,$]=[je(u,r,s),je(a,s,r)];return a.length>0?u.length>0?`now ${p} ${$} instead of ${h}`:`${f?"now also accepts":"can now also return"} ${Me(
t)?"any other value":$}`:t.length>0&&(Me(e)||u.some(E=>yt(E,s)))?`now ${p} only ${je(t,s)}`:`no longer ${p} ${h}`}const g=[];if(u.length+a.length>0){const h=d();g.push({grade:c.missing.length>0?"break\
ing":"compatible",say:$=>`${h} for ${$}`})}else if(l.pairs.length>c.pairs.length&&l.pairs.length>1){const h=f?"now accepts more forms":"now returns fewer forms";g.push({grade:"compatible",say:$=>`${h}\
 of ${$}`})}return c.doubts.length>0&&g.push(nt([...new Set(c.doubts)])),{differences:g,pairs:c.pairs}}function yt(e,{variants:t}){return!R(e)&&e.type!=="object"&&t.some(({type:n})=>n===e.type)}function je(e,{
reader:t},n){const r=[!0,!1].every(i=>e.some(({literal:u})=>u===i)),s=e.map(i=>{if(i.type==="boolean"&&r)return"a boolean";if(R(i))return(0,S.aY)(JSON.stringify(i.literal),60);const u=le(i)?"integer":
i.type;if(n&&yt(i,n))return`unlisted ${u}s`;const a=Ne(i,t).map(([f,c])=>(0,S.aY)(`${f}: ${JSON.stringify(c)}`,60));return`${/^[aio]/.test(u)?"an":"a"} ${u}${a.length>0?` with ${(0,ee.XT)(a)}`:""}`}),
o=[...new Set(s)];return o.length<2||o.length>ht?(0,ee.XT)(o,ht):`${o.slice(0,-1).join(", ")} or ${o.at(-1)}`}const Qn=new Set;function es(e,t,n){const r=[],s=new Map;function o(c){const l={differences:[],
needs:[]};return r.push({pair:l,compare:c}),l}function i(c,l,p){return(0,w.ph)((0,w.ph)(s,c,()=>new Map),l,()=>o(p))}function u(c,l,p){const d=i(l.variants,p.variants,()=>a(l.variants,p.variants));return{
differences:Hn(c,l,p,n),needs:[{step:c,options:[d]}]}}function a(c,l){const{differences:p,pairs:d}=Zn(c,l,n),g=d.map(({variant:h,rivals:$})=>{const y=n.side==="input",E=!y&&$.length>1,_=E?new Set($.flatMap(
({properties:te})=>[...te?.keys()??[]])):Qn;return{step:"",options:$.map(te=>{n.base.spend(ce+U(h)+U(te));const[At,Rt]=y?[h,te]:[te,h],kt=()=>f(At,Rt,_);return E?o(kt):i(At,Rt,kt)})}});return{differences:p,
needs:g}}function f(c,l,p){const d=Sn(c,l,n);if(c.type!=="array"&&c.type!=="object")return{differences:d,needs:[]};const{differences:g,members:h}=c.type==="array"?Nn(c,l):xn(c,l,n,p),$=h.filter(y=>y.base.
length+y.head.length>0).map(y=>u(y.step,n.base.shapeOf(y.base),n.head.shapeOf(y.head)));return{differences:[...d,...g,...$.flatMap(y=>y.differences)],needs:$.flatMap(y=>y.needs)}}o(()=>u("",e,t));for(const{
pair:c,compare:l}of r)Object.assign(c,l());return r.map(({pair:c})=>c)}const ts=3,Ot={input:"may refuse calls that worked",output:"may break clients that read it"};function Te(e,t,n){try{return ss(ns(
e,t,n),n)}catch(r){const s=r.name==="RangeError";if(!s&&!(r instanceof ae))throw r;const o=s?"it is nested too deeply to compare":r.message;return[{severity:"breaking",text:`changed its ${n} schema in\
 a way that ${Ot[n]}: ${o}`}]}}function ns(e,t,n){const[r,s]=[JSON.stringify(e),JSON.stringify(t)];if(r===s||r.length===s.length&&(0,m.Vk)(e,t))return[];const o=en(r.length+s.length),i=(a,f)=>On(Dn(tn(
a,f,o))),u={side:n,base:i(e,r),head:i(t,s)};return zt(es($t(u.base,n),$t(u.head,n),u))}function $t({root:e,shapeOf:t},n){const r=t([e]);if(n==="output")return r;const s=r.variants.filter(({type:o})=>o===
"object");return{...r,variants:s.map(o=>o.properties?o:{...o,properties:new Map})}}function ss(e,t){const n=new Map;for(const r of e){const{grade:s,say:o,path:i,before:u}=r;(0,w.ph)(n,`${s} ${o("")} ${i===
""}`,()=>new Map).set(JSON.stringify([i,u]),r)}return[...n.values()].flatMap(r=>{const s=[...r.values()];return(s.length>ts?[s]:s.map(o=>[o])).map(o=>rs(o,t))})}function rs(e,t){const{grade:n,say:r,path:s,
before:o}=e[0],i=(0,S.E5)([...new Set(e.map(f=>f.path))]),u=t==="input"?s?i:"its arguments":s?`output ${i}`:"its output",a=f=>e.filter(c=>c[f]).map(c=>e.length>1?`${c.path}: ${c[f]}`:c[f]).join(`
`);return{severity:n==="may"?"breaking":n,text:n==="may"?`${r(u)}, which ${Ot[t]}`:r(u),...o!==void 0&&{before:a("before"),after:a("after")}}}function os(e,t,n){return we(e,t,{prefix:"Prompt ",nameOf:({
name:r})=>r,traitsOf:r=>({...r,inputs:(r.arguments??[]).map(({name:s})=>s)}),compare:(r,s)=>[...Te(wt(r),wt(s),"input"),...Y("its description",r.description,s.description),...Y("its title",r.title,s.title)],
untested:r=>r.some(s=>n.has(s))?void 0:"no fixture uses it"})}function wt(e){const t=e.arguments??[];return{properties:Object.fromEntries(t.map(({name:n,title:r="",description:s=""})=>[n,{title:r,description:s}])),
required:t.filter(({required:n})=>n).map(({name:n})=>n)}}var ge=O(49314);function is(e,t,n){const[r,s]=[St(e),St(t)],i=[...r.keys()].filter(c=>!s.has(c)).filter(c=>!n.has(c)),u=[...s.keys()].filter(c=>!r.
has(c)),a=(c,l)=>({...l,subject:c,opening:`Resource ${(0,S.aY)(c)}`});return[...[...r].flatMap(([c,l])=>{const p=s.get(c),d=n.has(c);return p?vt(l,p,d).map(g=>a(c,g)):d?[a(c,{severity:"breaking",text:"\
is no longer listed, and a fixture reads it"})]:[]}),...Mt(i,`no longer lists ${(0,ee.U9)(i.length,"resource")} that no fixture reads`),...Mt(u,`lists ${(0,ee.U9)(u.length,"new resource")}`)]}function us(e,t,n){
const r=s=>[...n].some(o=>(0,ge.Z5)(o,s));return we(e,t,{prefix:"Template ",nameOf:({uriTemplate:s})=>s,traitsOf:s=>({...s,address:(0,ge.SW)(s.uriTemplate),inputs:[]}),compare:(s,o)=>[...as(s,o),...vt(
s,o,!0)],untested:s=>s.some(r)?void 0:"no fixture reads it"})}function as(e,t){const[n,r]=[(0,ge.RK)(e.uriTemplate),(0,ge.RK)(t.uriTemplate)],s=n.filter(u=>!r.includes(u)),o=r.filter(u=>!n.includes(u)),
i=[];return s.length>0&&i.push({severity:"breaking",text:`no longer accepts ${(0,S.E5)(s)}`}),o.length>0&&i.push({severity:"compatible",text:`now accepts an optional ${(0,S.E5)(o)}`}),i}function vt(e,t,n){
const r=[...Y("its description",e.description,t.description),...Y("its title",e.title??e.name,t.title??t.name)];if(e.mimeType===t.mimeType)return r;const[s,o]=[e,t].map(({mimeType:u})=>u?(0,S.aY)(u):"\
none");return[{severity:n&&e.mimeType?"breaking":"compatible",text:`changed its MIME type from ${s} to ${o}`},...r]}function St({resources:e}){return new Map(e.map(t=>[t.uri,t]))}function Mt(e,t){return e.
length===0?[]:[{severity:"compatible",subject:"resources",opening:"The server",text:`${t}: ${(0,S.E5)(e)}`}]}const cs={readOnlyHint:!1,destructiveHint:!0,idempotentHint:!1,openWorldHint:!0};function fs(e,t,n){
return we(e,t,{prefix:"",nameOf:({name:r})=>r,traitsOf:r=>({...r,title:Ae(r),inputs:ls(r)}),compare:(r,s)=>[...Te(r.inputSchema??!0,s.inputSchema??!0,"input"),...ps(r,s),...ds(r,s),...Y("its descripti\
on",r.description,s.description),...Y("its title",Ae(r),Ae(s)),...ms(r,s)],untested:r=>r.some(s=>n.has(s))?void 0:"no fixture calls it"})}function Ae({title:e,annotations:t}){return e??(typeof t?.title==
"string"?t.title:void 0)}function ls({inputSchema:e}){return(0,m.OW)(e)&&(0,m.OW)(e.properties)?Object.keys(e.properties):[]}function ps({outputSchema:e},{outputSchema:t}){return e==null?t==null?[]:[{
severity:"compatible",text:"now has an output schema"}]:t==null?[{severity:"breaking",text:"no longer has an output schema"}]:Te(e,t,"output")}function ds(e,t){const[n,r]=[e,t].map(({execution:s})=>s?.
taskSupport??"forbidden");return(0,m.Vk)(n,r)?[]:r==="optional"?[{severity:"compatible",text:"can now be called with or without a task"}]:r==="required"?[{severity:"breaking",text:"must now be called \
as a task"}]:r==="forbidden"?[{severity:"breaking",text:"can no longer be called as a task"}]:[{severity:"breaking",text:`set \`taskSupport\` to ${(0,S.aY)((0,m.dj)(r))}, which may refuse calls that w\
orked`}]}function ms(e,t){const[n,r]=[bt(e),bt(t)],s=[...new Set([...n.keys(),...r.keys()])].filter(o=>n.get(o)!==r.get(o)).map(o=>r.has(o)?(0,S.aY)(`${o}: ${r.get(o)}`):`no ${(0,S.aY)(o)}`);return s.
length===0?[]:[{severity:"routing",text:`now has ${s.join(", ")}`}]}function bt({annotations:e}){const t=Object.entries(e??{}).filter(([n,r])=>n!=="title"&&r!==null);return new Map([...Object.entries(
cs),...t].map(([n,r])=>[n,(0,m.dj)(r)]))}const gs={breaking:10,routing:5,compatible:5},Et={breaking:25,routing:15,compatible:15};function hs(e){return["breaking","routing","compatible"].flatMap(t=>{const n=ys(
e.filter(i=>i.severity===t));if(n.length<=Et[t])return n.map(Nt);const r=n.splice(0,Et[t]-1),s=n.flat(),o=`There are ${(0,ee.U9)(s.length,`more ${t} change`)}, to ${(0,S.E5)(xt(s))}`;return[...r.map(Nt),
{severity:t,subject:s[0].subject,message:o,folded:s.map(Re)}]})}function ys(e){const t=new Map,n=({opening:r,text:s})=>r.split("`",1)[0]+s;for(const r of e)(0,w.ph)(t,n(r),()=>[]).push(r);return e.flatMap(
r=>{const s=t.get(n(r))??[];return s.length<=gs[r.severity]?[[r]]:s[0]===r?[s]:[]})}function Nt(e){const t=e[0],{severity:n,subject:r,opening:s,text:o,before:i,after:u}=t;if(e.length===1)return{severity:n,
subject:r,message:Re(t),...i!==void 0&&{before:i,after:u}};const a=f=>e.flatMap(c=>c[f]?`${c.subject}: ${c[f]}`:[]).join(`
`);return{severity:n,subject:r,message:`${s} ${o}; likewise ${(0,S.E5)(xt(e.slice(1)))}`,...i!==void 0&&{before:a("before"),after:a("after")},folded:e.map(Re)}}function Re({opening:e,text:t,aside:n}){
return`${e} ${t}${n?`; ${n}`:""}`}function xt(e){return[...new Set(e.map(({subject:t})=>t))]}function Os(e,t,{server:n,used:r,baseUsed:s}){const o=a=>new Set([...r[a],...s[a]]),i=o("resources"),u=Y("i\
ts instructions",e.instructions,t.instructions);return hs([...Kt(e.capabilities,t.capabilities),...u.map(a=>({...a,subject:"instructions",opening:"The server"})),...is(e,t,i),...fs(e.tools,t.tools,o("\
tools")),...os(e.prompts,t.prompts,o("prompts")),...us(e.resource_templates,t.resource_templates,i)]).map(a=>({...a,server:n}))}function $s(e,t,n){const r=new Map([...n.baseOf].map(([d,g])=>[g.case_name,
d.case_name])),s=new Map;for(const d of t.servers)for(const g of d.cases)(0,w.ph)(s,g,()=>[]).push(d);const o=d=>d.name?t.servers.find(({name:g})=>g===d.name):void 0,i=d=>ws(d,d.cases.flatMap(g=>s.get(
r.get(g)??g)??[])),u=new Map(e.servers.map(d=>[d,o(d)??i(d)])),a=new Set(u.values()),[f,...c]=e.servers.filter(d=>!u.get(d)),[l,...p]=t.servers.filter(d=>!a.has(d));return f&&l&&c.length+p.length===0&&
u.set(f,l),u}function ws(e,t){const n=new Set(e.contract?.tools.map(({name:o})=>o)),r=new Map;for(const o of t)r.set(o,(r.get(o)??0)+1);const s=({contract:o})=>o?.tools.filter(({name:i})=>n.has(i)).length??
0;return[...r].sort(([o,i],[u,a])=>a-i||s(u)-s(o))[0]?.[0]}function vs(e,t,n){const r=[...e].flatMap(([u,a])=>{if(!u.contract)return[];if(!a)return u.name?[Ss(u.name)]:[];if(!a.contract)return[];const f={
server:a.id,used:(0,Pe.Fs)(a,n.cases),baseUsed:(0,Pe.Fs)(u,t.cases)};return Os(u.contract,a.contract,f)}),s=new Set(n.servers.flatMap(({name:u})=>u??[])),o=({server:u,message:a})=>`${s.has(u)?u:""}
${a}`,i=[...new Map(r.map(u=>[o(u),u])).values()];return["breaking","routing","compatible"].flatMap(u=>i.filter(({severity:a})=>a===u))}function Ss(e){const t=`The server \`${e}\` is no longer in the s\
uite, so its clients may have lost all that it offered`;return{severity:"breaking",server:e,subject:e,message:t}}function Ms(e,t,n){const r=({rule:c,level:l,subject:p})=>`${c}
${l}
${p}`,s=new Map([...e].map(([c,l])=>[c.id,l?.id])),o=new Set(t.lint.map(c=>`${s.get(c.server)}
${r(c)}`)),i=new Set(t.lint.map(r)),u=new Set(s.values()),a=c=>u.has(c.server)?o.has(`${c.server}
${r(c)}`):i.has(r(c)),f=new Set([...e].flatMap(([c,l])=>c.contract?[]:[l?.id]));return n.lint.filter(c=>!a(c)&&!f.has(c.server))}function bs(e,t){const n=T(e,t),r=$s(e,t,n),s=P(n,e,t);return{cases:s,contract:vs(
r,e,t),edits:[...Dt(n,s),...Ft(e.settings,t.settings)],new_lint:Ms(r,e,t)}}var jt=O(76623),Es=O(59329);function Ns({record:e,baseline:t,history:n,settings:r,waivedBy:s}){const o=t.state==="found"?t.record:
void 0,i=o&&bs(o,e),u=(0,jt.A)({record:e,settings:r,history:n,baseline:t,comparison:i,waivedBy:s}),a=o&&i&&{base_run_id:o.run_id,base_commit:o.commit,...i};return{record:{...e,settings:(0,Es.K$)(r),comparison:a,
gate:u},baseline:t,comparison:i,verdict:u,history:(0,jt.K)(e,n)}}}),55266:((ke,F,O)=>{O.d(F,{E:()=>K});function K(m,w){try{return new RegExp(m,w)}catch{return new RegExp(m)}}}),11309:((ke,F,O)=>{O.d(F,
{N:()=>he});var K=O(76563),m=O(85273),w=O(2837);const H=2,z=200,X=400,ne=400;function he(v,b){if(v===b)return"";const{removed:x,added:M}=re(se(v),se(b)),j={context:H,maxEditLength:ne},P=(0,K.YB)("","",
C(x),C(M),"","",j)?.hunks.flatMap((oe,Oe)=>Oe===0?oe.lines:["@@",...oe.lines])??[...V(x,z/4,"-"),...V(M,z/4,"+")];return V(ye(P),z).join(`
`)}const se=v=>v===""?[]:v.split(`
`),C=v=>v.map(b=>`${b}
`).join("");function re(v,b){const x=(0,m.Oy)(v,b),M=(0,m.Oy)(v.slice(x).reverse(),b.slice(x).reverse()),j=T=>T.slice(Math.max(0,x-H),T.length-M+H);return{removed:j(v),added:j(b)}}function V(v,b,x=""){
const M=v.slice(0,b).map(j=>x+j);return v.length>b?[...M,`@@ ${(0,w.U9)(v.length-b,"more line")} @@`]:M}function ye(v){const b=new Map,x=[];return v.forEach((M,j)=>{M.startsWith("-")?x.push(j):M.startsWith(
"+")||(x.length=0);const T=M.startsWith("+")?x.shift():void 0;if(T===void 0)return;const P=(0,m.Oy)(M.slice(1),v[T]?.slice(1)??"");P<X*.75||b.set(j,P-40).set(T,P-40)}),v.map((M,j)=>{const T=b.get(j),P=T?
`${M[0]}\u2026${M.slice(T).replace(/^[\udc00-\udfff]/,"")}`:M;return(0,w.$Q)(P,X)})}})};
