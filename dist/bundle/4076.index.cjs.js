"use strict";exports.id=4076,exports.ids=[4076],exports.modules={80844:((K,B,n)=>{n.d(B,{Mz:()=>M,Zb:()=>P,fe:()=>h});var g=n(76760),v=n(73136),I=n(98260),p=n(27848),A=n(40193);const m=2e3;function h({roots:a,before:c=[],
steps:E,after:l=[]}){const i=[...c,...E,...l],r=i.flatMap(({elicit:e})=>e??[]),d=i.some(({sample:e})=>e!==void 0)||void 0;if(r.length===0&&!d&&!a)return;const s=r.every(({content:e})=>e)?["form"]:["fo\
rm","url"];return{elicitation:r.length>0?s:void 0,sampling:d,roots:a}}function P(a,{tmp:c,cwd:E}){const l=a?.roots??(a?.acceptsAll&&c?[c]:void 0),i=r=>/^\w{2,}:\/\//.test(r)?r:(0,v.pathToFileURL)((0,g.
resolve)(E,r)).href;return a&&{...a,roots:l?.map(r=>i((0,p.BB)(r,{tmp:c})))}}function M({elicit:a,sample:c,auth:E,timeout:l},{notified:i,http_status:r},d){const s=o=>o&&(0,p.Ct)(o,d),e=(0,A.c3)(i??[]),
t=o=>e.length===0||(0,I.v9)(o,e);return{elicit:s(a),sample:c&&(0,A.c3)(c).map(o=>typeof o=="string"?(0,p.BB)(o,d):s(o)),auth:E,takesAnyStatus:r!==void 0,listen:i===void 0?void 0:{isEnough:t,patience:l??
m}}}}),35335:((K,B,n)=>{n.d(B,{D:()=>p,Q:()=>h});var g=n(58500),v=n(61509);const I=100,p=1e3,A=400,m={diesOfPing:!1,failsAtEnd:!1,logsAtEnd:!1};class h{#t;#n;async stop(E,l){const i=M(E),r=this.#t!==!1,
d=r&&await(0,v.o)(A,E.connection.ping());this.#t??=d;const{before:s,after:e,hasExited:t}=await a(E,I);if(!(e.crash&&!i.crash||e.noise.length>0&&s.noise.length===0))return{...s,hasExited:t};this.#n??=l().
then(P,()=>m);const{diesOfPing:u,failsAtEnd:_,logsAtEnd:f}=await this.#n;u&&(this.#t=!1);const{crash:O}=u&&r?i:_?s:e;return{crash:O,noise:(f?s:e).noise,hasExited:t&&!s.crash}}}async function P(c){await c.
connection.contract().catch(()=>{}),await(0,g.setTimeout)(I);const E=M(c);await c.connection.ping();const{before:l,after:i}=await a(c,p);return{diesOfPing:l.crash!==E.crash,failsAtEnd:i.crash!==l.crash,
logsAtEnd:i.noise.length>l.noise.length}}function M({crash:c,noise:E}){return{crash:c(),noise:[...E]}}async function a(c,E){const l=M(c),i=await c.connection.awaitExit?.(E),r=M(c);return await c.connection.
close(),{before:l,after:r,hasExited:i}}}),75495:((K,B,n)=>{n.d(B,{t:()=>m,x:()=>A});var g=n(96639),v=n(70289);const I=new Set(["description","title","instructions","default","error"]),p=new Set(["name",
"required","type"]);function A(h,P,M){const a=new Set,c=(E,l)=>{const i=l.at(-1)??"";if((p.has(i)||l[0]==="refusals"&&i!=="fault")&&/^[a-z_-]+$/i.test(E))return E;const d=P.text(E);return(0,g.V2)(i)&&
d!==E&&a.add((0,g.$z)(E)),I.has(i)||l[1]==="_meta"&&!E.includes("://")?(0,v.gC)(d,M):(0,v.hM)((0,g.V2)(i)?(0,v.cM)(d,M.patterns):d,M.literals)};return{...(0,g.zO)(h,c),keeps_meta:!0,hidden_values:[...a]}}
function m(h,P){const M=(a,c,E)=>{const l=new Set(a.map(E));return[...a,...c.filter(i=>!l.has(E(i)))]};return{...h,tools:M(h.tools,P.tools,({name:a})=>a),prompts:M(h.prompts,P.prompts,({name:a})=>a),resources:M(
h.resources,P.resources,({uri:a})=>a),resource_templates:M(h.resource_templates,P.resource_templates,({uriTemplate:a})=>a),views:h.views||P.views?M(h.views??[],P.views??[],({uri:a})=>a):void 0,refusals:h.
refusals&&M(h.refusals,P.refusals??[],a=>JSON.stringify(a)),hidden_values:h.hidden_values&&M(h.hidden_values,P.hidden_values??[],a=>a)}}}),2657:((K,B,n)=>{n.d(B,{L4:()=>d,RB:()=>e,UP:()=>c,Wo:()=>r});
var g=n(14285),v=n(54090),I=n(78552),p=n(28139),A=n(50110);const m=1e5,h=2e3,P=2e3,M=1e3,a=/\n *(?:("[^"\\]*(?:\\.[^"\\]*)*":) )?/g;function c(t,o,u){const{text:_,data:f,isTwice:O}=E(t,o),D=Buffer.byteLength(
_),T={output:i(_),structured:f&&i(f),size:Math.max(D,Buffer.byteLength(f??"")),hidden_words:o.hiddenWords()};if(Math.max(_.length,f?.length??0)<=m)return T;const w=new Map,U=O?{text:t.output,value:t.structured}:
void 0,R=C=>(0,v.ph)(w,C,()=>(0,g.Rj)(C,u,m,U));f&&O&&w.set(f,R(_));const j=t.structured_text?E((0,g.Mk)(t),o):{text:_,data:f},L={bytes:D,sha256:(0,p.s)(_),stable_start:i(R(_).start),stable_sha256:(0,p.
s)(`${R(j.text).coarse} ${j.data&&R(j.data).coarse}`),exact_sha256:(0,p.s)(`${R(_).stable} ${f&&R(f).stable}`)};return{...T,truncated:L}}function E(t,o){const{output:u,structured:_,structured_text:f}=t,
O=o.text(u);if(_===void 0&&!f)return{text:O};const D=u.length>m&&typeof _=="object"&&!f,T=D&&u[1]===`
`&&u===JSON.stringify(_,null,2);if(T&&O===u){const U=l(u,2*m);if(o.text(U)===U)return{text:O,data:U,isTwice:!0}}const w=f??JSON.stringify(_);return w===u?{text:O,data:O,isTwice:D}:{text:O,data:o.text(
w),isTwice:T}}function l(t,o){let u="";for(let _=0;_<t.length&&u.length<o;){const f=t.indexOf(`
`,_+o),O=f===-1?t.length:f;u+=t.slice(_,O).replace(a,"$1"),_=O}return u}function i(t){return t.length>m?structuredClone((0,A.$Q)(t,m)):t}function r(t,o){return(0,A.$Q)(o.text((0,I.bD)(t)),h)}function d(t,o){
const{message:u,expected:_,received:f,...O}=o.value(t),D=Math.max(_?.length??0,f?.length??0)>m?s(_,f):0,T=w=>w&&(0,A.$Q)(w.slice(D),m);return{...O,message:(0,A.$Q)(u,h*5),expected:T(_),received:T(f)}}
function s(t="",o=""){return Math.max(0,(0,v.Oy)(t,o)-M)}function e(t,o){const u=o.text(t).trimEnd();return u.length>P?`\u2026${u.slice(-P)}`:u}}),59706:((K,B,n)=>{n.d(B,{Ei:()=>c,Fq:()=>l,cr:()=>i});
var g=n(86531),v=n(54090),I=n(59553),p=n(61509),A=n(35335),m=n(75495),h=n(2657),P=n(47306),M=n(85623);const a=2;class c{#t;#n=new Map;constructor(s){this.#t=s}recordOf(s){return this.#s(s).record}async answers(s,e){
const t=this.#s(s);return await Promise.race([t.firstAnswer.promise,e]),t.hasAnswered}listedOn(s,e){return this.#s(s).plainContracts.get(r(s,e))}async start(s,e={},t={}){const o=this.#s(s),{record:u,timeouts:_}=o;
if(_.length>=a&&!o.hasAnswered)throw _[0];this.#t.signal.throwIfAborted();const f=async()=>(0,P.UD)(l(s,e),this.#t,e),O=performance.now();u.starts++;const D=await f().catch(W=>this.#o(o,e,W)),{connection:T,
port:w}=D;u.startup_ms+=Math.round(performance.now()-O),u.protocol_version=T.protocolVersion,o.diesOfPing&&T.avoidPing();const U=i(this.#t,e,w),j=await this.#a(o,r(s,t),e,T,U).catch(async W=>(await T.
close(),this.#o(o,e,new P.D4(W,D))));let L,C;return{...D,id:s.id,contract:j,literals:U,crash:()=>L?C?.crash:D.crash(),survivesPings:()=>E(o,T),stop:()=>(L??=this.#i(o,s,D,f).then(W=>{C=W}),L)}}#s(s){const{
id:e,spec:t,cases:o}=s;return(0,v.ph)(this.#n,s,()=>({record:{id:e,name:t.name,cases:o,stdout_noise:[],starts:0,startup_ms:0},contracts:new Map,plainContracts:new Map,hasAnswered:!1,firstAnswer:(0,p.y)(),
timeouts:[],stopper:new A.Q}))}#a(s,e,{client:t,secrets:o},u,_){const{record:f,contracts:O,plainContracts:D}=s,{redactor:T,mask:w}=this.#t,U=async()=>{const L=await u.contract();if(s.hasAnswered=!0,s.
firstAnswer.resolve(),t)return L;const C=(0,m.x)(L,T,{literals:_,patterns:w,at:Date.now()});return(0,v.ph)(D,e,()=>C),f.contract=f.contract?(0,m.t)(f.contract,C):C,f.error=void 0,L},R=(0,I.dj)([e,t,o!==
void 0]),j=O.get(R)?.catch(U)??U();return O.set(R,j),j}async#i(s,{spec:e},t,o){const{connection:u}=t;if(!u.awaitExit||this.#t.signal.aborted)return void await u.close();const _=await s.stopper.stop(t,
o);return this.#e(s.record,_.noise),_.hasExited&&!_.crash&&!e.url&&(s.record.outlives_input=!1),_}#o({record:s,timeouts:e,hasAnswered:t},{client:o},u){const{redactor:_}=this.#t;(0,g.AI)(u)==="timeout"&&
e.push(u),this.#e(s,u.noise);const f=s.cases.length===0?(0,h.RB)(u.log,_):"";throw(o?!t&&!o.acceptsAll:!s.contract)&&(s.error=[(0,h.Wo)(u,_),f].filter(Boolean).join(`
`)),u}#e(s,e){const t=e.map(o=>(0,h.Wo)(o,this.#t.redactor));s.stdout_noise=(0,g.pe)([...s.stdout_noise,...t])}}async function E(d,s){const e=d.diesOfPing===void 0&&!await s.ping();return d.diesOfPing??=
e,d.diesOfPing&&s.avoidPing(),!(e&&d.diesOfPing)}function l(d,{secrets:s}){const{spec:e,problems:t}=s?d.expand(s.variables):d;if(t.length>0)throw new P.D4(new Error(t.join(`
`)),void 0);return e}function i(d,{tmp:s,upstream:e},t){return{...d.literals,...(0,M.U8)(s),...e&&{[e.url]:"upstream",[new URL(e.url).host]:"upstream"},...t&&{[t]:"port"}}}function r({usesTmp:d},s){return(0,I.
dj)(d?s:{})}}),47306:((K,B,n)=>{n.d(B,{D4:()=>M,UD:()=>a,lu:()=>E});var g=n(77075),v=n(95074),I=n(27848),p=n(51917),A=n(80844),m=n(34731),h=n(52045),P=n(85623);class M extends Error{log;noise;constructor(i,r,d=[]){
super([i.message,...d].join(`
`),{cause:i}),this.log=r?.log()??"",this.noise=r?.noise??[]}}async function a(l,i,r){const{cwd:d,settings:s,signal:e}=i;let t;try{t=await E(l,i,r);const{link:o,port:u}=t,{connect:_}=await Promise.all(
[n.e(8343),n.e(9148),n.e(7562),n.e(1035),n.e(5791)]).then(n.bind(n,91035));setImmediate(v.YB);const f={timeout:l.startup_timeout??s.timeout,signal:e},O=(0,A.Zb)(r.client,{tmp:r.tmp,cwd:d});return{connection:await _(
o,l.protocol??"auto",f,O),port:u,log:o.log,crash:o.crash,noise:o.noise}}catch(o){throw await t?.link.close(),new M(o,t?.link,await c(r,t?.link.log()))}}async function c({sandbox:l,upstream:i},r=""){return[
...((await i?.take())?.failures??[]).flatMap(({message:s})=>s??[]),...await l?.explain(r)??[]]}async function E(l,i,r){const{tmp:d,upstream:s,secrets:e}=r,t=(0,P.wy)("port",l)?await(await n.e(3179).then(
n.bind(n,63179))).freePort():void 0,o=(0,p.oS)(l,R=>(0,I.BB)(R,{tmp:d,port:t,upstream:s?.url})),u=(0,h.dR)(o,i)===!1?void 0:r.sandbox,{env:_}=e??i,f={...(0,m.Nl)(o,i.cwd,_),...s&&{env:s.env(_,o)}},O=u?.
wrap(f)??f,{url:D}=o,T=await i.earlyStart?.take(D===void 0?O:void 0);if(D===void 0)return{link:T??(0,g.Y)(O),port:t};const{linkOverHttp:w}=await n.e(3572).then(n.bind(n,23572)),U=await w({...o,url:D,learnSecret:i.
redactor.learn},o.command?O:void 0);return{link:u?.letIn(new URL(D),U)??U,port:t}}}),56247:((K,B,n)=>{n.d(B,{B:()=>P,E:()=>m});var g=n(76760),v=n(80844),I=n(52045),p=n(85623),A=n(87497);async function m(a,c,E={}){
const{fixture:l,servers:i}=a,r=await h(a,c)?{sandbox:!0,fallback:()=>({json:{}}),...E}:E,d={client:r.client??(0,v.fe)(l)},s=async()=>{await d.sandbox?.close(),d.upstream?.close(),(0,p.wI)(d.tmp)};try{
const e=await(0,I.Td)(a,c,r),t=(0,A.TN)(a,c,r);if((r.sandbox||P(a)||(0,p.wy)("tmp",r.client?.roots??[]))&&(d.tmp=(0,p.ql)(l.files,c.cwd)),r.sandbox||(0,A.IG)(a)){d.upstream=await(0,A.UT)(a,c,{...r,tmp:d.
tmp});const{withMadeUpSecrets:o}=await n.e(4939).then(n.bind(n,4939)),u=i.map(_=>_.written);d.secrets=t?void 0:o(u,c)}return e&&(d.sandbox=await M(a,c.cwd,d,t)),{surroundings:d,close:s}}catch(e){throw await s(),
e}}async function h({servers:a},c){const E=({cases:l,problems:i,spec:r})=>l.length===0&&i.length>0&&(0,I.dR)(r,c)!==!1;return c.settings.probe&&a.some(E)&&!await(0,I.N2)()}function P({fixture:a,servers:c}){
return c.some(({usesTmp:E})=>E)||(0,p.Br)(a)}async function M({servers:a},c,{tmp:E,upstream:l,secrets:i},r){const{openSandbox:d}=await Promise.all([n.e(4894),n.e(8002)]).then(n.bind(n,88002)),s=[c,...a.
map(({spec:t})=>(0,g.resolve)(c,t.cwd??""))],e=a.flatMap(({spec:t})=>t.args.map(o=>(0,g.resolve)(c,t.cwd??"",o)));return d({tmp:E,projects:s,standIns:i&&(await n.e(9840).then(n.bind(n,19840))).dotEnvStandIns(
[...s,...e],i),readable:l?.files,showsCredentials:r,ports:a.flatMap(({spec:t})=>t.sandbox_ports??[]),listener:l&&{ports:[80,443,Number(new URL(l.url).port),...l.ports],accept:t=>l.accept(t)}})}})};
