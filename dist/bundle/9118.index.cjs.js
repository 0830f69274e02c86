"use strict";exports.id=9118,exports.ids=[9118,370],exports.modules={69118:((R,T,i)=>{i.d(T,{$y:()=>A,FW:()=>N,Pb:()=>m,Pn:()=>j,jt:()=>g,measureAlone:()=>O,z7:()=>C});var $=i(36558),S=i(35e3),w=i(74276),d=i(14618),
I=i(33338),u=i(21523),c=i(6667),l=i(78552),h=i(14141);async function O(t,f){if(!j(t,f))throw new l.eb(`${t.name} takes ${t.conversational?"a ConversationalTestCase":"an LLMTestCase"}`);const b=(0,$.LE)(
process.cwd(),process.env),E=N([t],b),M=m(t.model,b,E,{notice:g}),v=await C(t,A(f,E),M,E);return t.verboseMode&&g(v.verboseLogs),v}function j(t,f){return t.conversational===(0,d.TM)((0,w.m6)({testCase:f},
w.qV))}function N(t,f){const b=t.flatMap(({model:E})=>typeof E=="object"&&"api_key"in E&&E.api_key||[]);return(0,u.l)(f,b)}function A(t,f){return f.value(JSON.parse(JSON.stringify((0,d.St)({testCase:t}))))}
async function C(t,f,b,E){const M={name:t.formula,threshold:t.threshold,strict:t.strictMode},{record:v,details:D}=E.value(await(0,I.x)(M,f,b));return{score:v.score,success:v.threshold===null?void 0:v.
passed,reason:t.includeReason?v.reason:void 0,verboseLogs:[`${t.name}: ${v.score}`,...D].join(`
  `)}}function m(t,f,b,E){return async M=>{try{return await(0,S.q)(await y(t,M.schema,f),E)(M)}catch(v){const D=b.text((0,l.bD)(v));throw D===(0,l.bD)(v)?v:new Error(D)}}}async function y(t,f,b){if(typeof t==
"function")return async M=>_(await t(M));if(typeof t=="object"&&"generate"in t){const{fromJSONSchema:M}=await Promise.all([i.e(8343),i.e(6425)]).then(i.bind(i,66425));return async v=>_((await t.generate(
v,M(f))).output)}const E=typeof t=="string"&&!t.includes("/");return(0,h.r)(E?`openai/${t}`:t,b)}const _=t=>typeof t=="string"?t:JSON.stringify(t??null);function g(t){process.stderr.write(`${(0,c.F0)(
t)}
`)}}),14141:((R,T,i)=>{i.d(T,{l:()=>w,r:()=>S});var $=i(57137);async function S(d,I){return typeof d=="string"||typeof d=="object"&&"name"in d&&!("doGenerate"in d)?(0,$.AX)(d,I):d}function w(d){console.
warn(`mcp-eval: ${d}`)}}),33338:((R,T,i)=>{i.d(T,{x:()=>B,scoreMetrics:()=>J});var $=i(70370),S=i(15609),w=i(9625),d=i(50110),I=i(89626);const u=4e4,c=8e3,l=100;function h(e){const n=e.flatMap(j);return a=>{
if(n.length===0)return"(none)";const r=new Set(a.map(({primitive:s="tool",name:p})=>`${s} ${p}`)),o=({kind:s,name:p})=>r.has(`${s} ${p}`);return n.reduce((s,{line:p})=>s+p.length,0)<=u?n.map(({line:s})=>s).
join(`
`):O(n.filter(o),n.filter(s=>!o(s)))}}function O(e,n){const r=n.toSorted((p,P)=>+(p.kind==="resource")-+(P.kind==="resource")).slice(0,u/l),o=Math.floor(u/r.length),s=n.length-r.length;return[`(This l\
ist is shortened: a long definition ends in "\u2026"${s?`, and ${(0,d.U9)(s,"unused entry is","unused entries are")} left out`:""}.)`,...e.map(({line:p})=>(0,d.$Q)(p,c)),...r.map(({line:p})=>(0,d.$Q)(
p,o))].join(`
`)}function j({name:e,contract:n}){const a=(r,o,s)=>({kind:r,name:o,line:`${r} ${JSON.stringify(o)} on ${JSON.stringify(e)}: ${JSON.stringify(s)}`});return[...n.tools.map(({name:r,description:o,inputSchema:s})=>a(
"tool",r,{description:o,inputSchema:s})),...n.prompts.map(({name:r,description:o,arguments:s})=>a("prompt",r,{description:o,arguments:s})),...n.resource_templates.map(({uriTemplate:r,name:o,description:s})=>a(
"resource",r,{name:o,description:s})),...n.resources.map(({uri:r,name:o,description:s})=>a("resource",r,{name:o,description:s}))]}var N=i(59553);const A="You grade how an assistant used the tools, res\
ources and prompts of MCP servers.",C="A good call is the best available choice for the user's request, with arguments that fit both its schema and the request. A server error does not make a good cal\
l bad.",m={type:"number",description:"From 0 to 1"},y=e=>typeof e=="number"&&e>=0&&e<=1;function _(e,[n,a],r){return{instructions:e.join(`
`),schema:{type:"object",properties:{reason:{type:"string"},[n]:a},required:["reason",n],additionalProperties:!1},parse(o){if(!(0,N.OW)(o))return;const s=r(o[n]);return s&&{scores:s,reason:typeof o.reason==
"string"?o.reason.trim():""}}}}function g(e){return _([A,...e,'Give "reason", one or two sentences, and "score", a number from 0 to 1.'],["score",m],a=>y(a)?[a]:void 0)}const t=g(["The assistant made \
no call. Decide whether that was right for the user's request.","Score 1 if nothing on the available list was needed.","Score 0 if something on the available list should have been used."]);function f(e){
return e===0?t:g([C,"Score 1 if every call was good and no needed call is missing.","Score about 0.4 if the calls were partly right: a flawed argument, a needless call or a missing call.","Score 0 if \
the choice or the arguments were wrong for the request."])}function b(e){return e<=1?f(e):_([A,C,`The assistant made ${(0,d.U9)(e,"call")}. Score each one:`,"1 for a good call that was needed.","About\
 0.4 for the right choice with a flawed argument.","0 for a wrong call, a needless call, or a needless repeat of an earlier call.","If a needed call is missing, score no call above 0.4.",`Give "reason\
", one or two sentences, and "scores", exactly ${e} numbers from 0 to 1 in the order of the calls.`],["scores",{type:"array",items:m,minItems:e,maxItems:e}],n=>Array.isArray(n)&&n.length===e&&n.every(
y)?n:void 0)}const E=_(["You decide whether an assistant did what the user asked.","The user sees only the assistant's messages. A result that the assistant did not pass on does not count.","The reque\
st is satisfied if the assistant's messages answer it fully, or truthfully report it done.","It is not satisfied if the answer is missing, partial, a refusal, or contradicted by the results of the cal\
ls.",'Give "reason", one or two sentences, and "satisfied", true or false.'],["satisfied",{type:"boolean"}],e=>typeof e=="boolean"?[Number(e)]:void 0),M={mcp_use:{about:"conversation",showsCatalog:!0,
question:f},multi_turn_mcp_use:{about:"each unit",showsCatalog:!0,question:b},task_completion:{about:"each unit",showsCatalog:!1,question:()=>E}},v=8,D=5,F=600;async function J(e,n,a){return(0,w.m)(e.
map(async r=>(await B(r,n,a)).record))}async function B(e,n,a){const r=M[e.name],o=H(n.transcript);if(o.length===0)throw new Error(`${e.name} has nothing to score: no user message is followed by a res\
ponse of the assistant`);const s=r.about==="conversation"?[n.transcript]:o,p=await Y(s,r,n,a),P=Q(p.flatMap(({scores:Z})=>Z)),L=G(e),U=e.strict&&P<1?0:P,x=p.map(K),W=r.about==="each unit"&&n.transcript.
at(-1)?.role==="user",q=`${V(p)}${W?" The last user message has no response and was not scored.":""}`,X=L===null||U>=L;return{record:{name:e.name,score:U,threshold:L,passed:X,reason:q},details:x}}function G({
strict:e,threshold:n}){return e?1:n}async function Y(e,{showsCatalog:n,question:a},{servers:r},o){const s=n?h(r):void 0,p=(0,$.A)(v);try{return await p.map(e,(P,L)=>{const U=(0,S.p)(P),x=s?`Available:\

${s(U)}

`:"",W=L===0?"Conversation":"Conversation (its earlier part is not shown)";return o({...a(U.length),evidence:`${x}${W}:
${(0,I.Jb)(P)}`})})}finally{p.clearQueue()}}function Q(e){return e.reduce((n,a)=>n+Math.round(a*1e9),0)/(e.length*1e9)}function K({scores:e,reason:n},a){return`Interaction ${a+1} (${(0,d.$Q)(e.join(",\
 "),80)}): ${z(n)}`}const z=e=>(0,d.$Q)(e,F)||"The judge gave no reason.";function V(e){const[n]=e;if(e.length===1&&n?.scores.length===1)return z(n.reason);const a=e.map((o,s)=>({mean:Q(o.scores),text:K(
o,s)})).sort((o,s)=>o.mean-s.mean).slice(0,D).map(({text:o})=>o),r=e.length-a.length;return[...a,...r>0?[`${r} more scored no lower.`]:[]].join(" ")}function H(e){const n=[];let a=[],r=!1;const o=()=>r&&
a.at(-1)?.role!=="user";for(const s of e)s.role==="user"&&(o()&&(n.push(a),a=[]),r=!0),a.push(s);return o()?[...n,a]:n}}),6667:((R,T,i)=>{i.d(T,{F0:()=>l,jQ:()=>u,pq:()=>c});var $=i(59553);const S=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
w=String.raw`\p{Default_Ignorable_Code_Point}`,d=new RegExp(String.raw`^([\t\p{Zs}${w}]*:)(?=${w}*:.*:${w}*:)`,"gmu"),I=new RegExp(String.raw`(#${w}*#${w}*(?:vso)?)\[`,"gu");function u(h){return h.replace(
S,O=>O==="\r"?"\\r":(0,$.Vg)(O))}function c(h){return h.replace(d,"$1\\").replace(I,"$1\\[")}function l(h){return c(u(h.replaceAll(`\r
`,`
`)))}}),70370:((R,T,i)=>{i.d(T,{A:()=>w});class ${value;next;constructor(c){this.value=c}}class S{#e;#t;#n;constructor(){this.clear()}enqueue(c){const l=new $(c);this.#e?(this.#t.next=l,this.#t=l):(this.#e=
l,this.#t=l),this.#n++}dequeue(){const c=this.#e;if(c)return this.#e=this.#e.next,this.#n--,this.#e||(this.#t=void 0),c.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,
this.#n=0}get size(){return this.#n}*[Symbol.iterator](){let c=this.#e;for(;c;)yield c.value,c=c.next}*drain(){for(;this.#e;)yield this.dequeue()}}function w(u){let c=!1;if(typeof u=="object"&&({concurrency:u,
rejectOnClear:c=!1}=u),I(u),typeof c!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const l=new S;let h=0;const O=()=>{h<u&&l.size>0&&(h++,l.dequeue().run())},j=()=>{h--,O()},
N=async(m,y,_)=>{const g=(async()=>m(..._))();y(g);try{await g}catch{}j()},A=(m,y,_,g)=>{const t={reject:_};new Promise(f=>{t.run=f,l.enqueue(t)}).then(N.bind(void 0,m,y,g)),h<u&&O()},C=(m,...y)=>new Promise(
(_,g)=>{A(m,_,g,y)});return Object.defineProperties(C,{activeCount:{get:()=>h},pendingCount:{get:()=>l.size},clearQueue:{value(){if(!c){l.clear();return}const m=AbortSignal.abort().reason;for(;l.size>
0;)l.dequeue().reject(m)}},concurrency:{get:()=>u,set(m){I(m),u=m,queueMicrotask(()=>{for(;h<u&&l.size>0;)O()})}},map:{async value(m,y){const _=[];try{Array.from(m,(g,t)=>{const f=C(y,g,t);return _.push(
f),f})}catch(g){for(const t of _)t.catch(()=>{});throw g}return Promise.all(_)}}}),C}function d(u,c){const l=w(c),h=(...O)=>l(()=>u(...O));return Object.defineProperty(h,"clearQueue",{value:l.clearQueue}),
h}function I(u){if(!((Number.isInteger(u)||u===Number.POSITIVE_INFINITY)&&u>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}})};
