"use strict";exports.id=5521,exports.ids=[5521],exports.modules={38200:((at,U,s)=>{s.d(U,{J:()=>a,T:()=>u});var S=s(51455),D=s(76760),M=s(78552),j=s(86344),P=s(28139),T=s(59553),I=s(65635);function u(n,d){const l=new Map(
n.map(({request_hash:p,answer:f})=>[p,f])),g=new Map,$=new Map,w=new Map;let v=0;const b=p=>{const f=(0,P.s)(p),x=$.get(f)??0;return $.set(f,x+1),x===0?f:(0,P.s)(`${f} ${x}`)};return{keyOf(p){const f=JSON.
stringify([d,p]),[x,Z]=[b(f),(0,I.l)(f)];return Z!==f&&w.set(x,b(Z)),x},find:p=>l.get(p)??l.get(w.get(p)??p),add:(p,f)=>{g.set(p,f)},noteReuse(p,f){v++,g.set(p,f)},answers:()=>[...g].map(([p,f])=>({request_hash:p,
answer:f})),reusedCalls:()=>v}}const _="judge-cache";function a({historyDir:n,read:d,write:l,noteReuse:g,notice:$}){const w=v=>(0,D.join)(n,_,`${v}.json`);return{keyOf:v=>(0,P.s)(JSON.stringify(v)),find:v=>d?
(0,S.readFile)(w(v),"utf8").then(T.qF,()=>{}):void 0,add(v,b){if(l)try{(0,j.jH)(n,_),(0,j.vK)(w(v),JSON.stringify(b))}catch(p){const f=p.code??(0,M.bD)(p);$(`The judge's answers cannot be cached in ${n}\
: ${f}`)}},noteReuse:g}}}),5521:((at,U,s)=>{s.d(U,{openCaseModels:()=>mt});var S=s(75436),D=s(78552),M=s(89626),j=s(59553),P=s(36558),T=s(57137);const I="LLM_JUDGE_BASE_URL",u=256,_={type:"object",properties:{
score:{type:"number",minimum:0,maximum:1},reason:{type:"string"}},required:["score"]},a=/\{(?:[^{}"]|"(?:[^"\\]|\\.)*")*\}/g,n=/^\s*(\d*\.?\d+)(?![\w]|[.,]\d|\s*(?:\/|%|out of)|[.)] )/;function d({prompt_template:e,
expected:t=""},c,i){const r=(0,P.v)(i,[I])?u:void 0;return{instructions:e.split("{expected}").join((0,j.e1)(t)),evidence:c,schema:_,parse:w,freeform:{placeholder:"{actual}",maxOutputTokens:r,read:$}}}
function l({model:e},t,c){const[i]=P.A8.llm_judge;if(e&&(0,P.v)(c,[I]))return{provider:"openai-compatible",name:e,base_url:`\${${I}}`,api_key:`\${${i}}`};const r=e?(0,T.Sn)(e)&&e:t;if(r)return r;throw new D.
Wz(`No endpoint for llm_judge: set ${I} and ${i}, or write its model as provider/name`)}function g({min_score:e},{score:t,reason:c}){const i=t>=e,r=`The judge scored ${t}, ${i?"at least":"under"} the \
min_score of ${e}.`;return{passed:i,message:`${r}
${c}`.trim()}}function $(e){const t=(0,j.qF)(e);if((0,j.OW)(t))return t;const i=(e.match(a)??[]).map(j.qF).filter(j.OW).filter(O=>"score"in O);if(i.length>0)return new Set(i.map(({score:O})=>O)).size===
1?i[0]:void 0;const r=n.exec(e);return r?{score:Number(r[1]),reason:e.slice(r[0].length).trim()}:void 0}function w(e){if(!(0,j.OW)(e))return;const{score:t,reason:c}=e;if(!(typeof t!="number"||t<0||t>1))
return{score:t,reason:typeof c=="string"?c:""}}var v=s(65635),b=s(46749),p=s(9625),f=s(56621),x=s(2607),Z=s(33340);async function ot(e,t,c=!1){const i=[];for(const[r,O]of Object.entries(e)){if(r==="no\
t"){i.push(...await ot(O,t,!0));continue}const E=f.k[r],A=E.itemsOf(await V(r,E,O)),F=A.flatMap(z=>E.tools?.(z)??[]);(0,Z.PA)(r,F,t),i.push(...A.map(z=>({key:r,matcher:E,item:z,negated:c})))}return i}
async function V(e,{shape:t,problems:c,coerce:i},r){const O=i?i(r):r,[E]=t.safeParse(O).success?await c?.(O)??[]:[`cannot be checked against ${JSON.stringify(r)}, which a placeholder gave.`];if(E)throw new Error(
`${e} ${E}`);return O}async function X(e,{transcript:t,cutShort:c,judge:i}){async function r(E){const A=String(E.item);return K(E,(0,x.jv)(A,await i(A)),c)}const O=await(0,p.m)([...J(e,t,c),...e.filter(
({matcher:E})=>!E.match).map(r)]);return c?[...O,{type:"max_steps",passed:!0,message:c}]:O}function N(e,t){const c=e.filter(({matcher:i,negated:r})=>!i.countsCalls&&!!i.isAbsence!==r);return J(c,t).filter(
({passed:i})=>!i)}function J(e,t,c){return e.flatMap(i=>{const r=i.matcher.match?.(t,i.item);return r?[K(i,r,c)]:[]})}function K({key:e,matcher:t,negated:c},i,r){const{passed:O,message:E}=(0,f.s)(t,i,
c,r),A=O&&t.match?E.split(`
`,1)[0]:E;return{type:c?"not":e,passed:O,message:A}}var k=s(38200),o=s(35e3),h=s(41945),m=s(34387);function Y(e){if(!e)throw new Error('This case needs a "model", in its file or in mcp-eval.yaml');const{
provider:t,name:c,base_url:i=null}=(0,T.K0)(e);return{identity:[t,c,i],spec:()=>e}}function B(e,t){const{settings:c,env:i,redactor:r,notice:O}=e,E=(0,k.T)(e.storedAnswers,e.trial),A={live_calls:0,input_tokens:0,
output_tokens:0},F={notice:O,onReply({input:C,output:W}){A.live_calls++,A.input_tokens+=C,A.output_tokens+=W}};async function z({spec:C}){try{if(c.model_calls==="none")throw new D.Wz('Model calls are \
set to "none"');return await(0,T.AX)(C(),i)}catch(W){if(!(W instanceof D.Wz))throw W;const G=e.storedAnswers.length>0?"what the model sees differs from the baseline":"there are no answers to reuse";throw new D.
Wz(`${W.message}. A call is needed because ${G}.`)}}function q(C,W){const G=JSON.stringify(C);if(r.text(G)===G)return(0,m.Z7)(C,t);O(`An answer of ${(0,T.fD)(W.spec())} holds a secret, so it is not st\
ored and cannot be reused`)}return{respond(C,W,G,it){const{prompt:L,...ct}=W,et=t.hide([ct,L.filter(({role:nt})=>nt==="system")]);return(0,m.Jx)(E,{request:[C.identity,r.text(et),L.length,G],read:nt=>(0,m.
qv)(nt,t),async ask(){const nt=await(0,h.h)(await z(C),F).respond(W,it);return{value:nt,stored:q(nt,C)}}})},judge(C,W,G,it){const L=async et=>(0,o.q)(await z(C),{...F,signal:it})({...et,instructions:r.
text(et.instructions),evidence:r.text(et.evidence)}),ct=[C.identity,W.schema,G.map(r.text)];return(0,m.a7)(L,E,r,()=>ct)(W)},totals:()=>({...A,reused_calls:E.reusedCalls(),answers:E.answers()})}}const tt=12e4;
function mt(e){const{fixture:t,toolbox:c,volatile:i,redactor:r,env:O,signal:E}=e,A=t.judge_model??t.model,F=Math.max(tt,e.settings.timeout),z=()=>(0,v.a)(i,pt(t,c),r.text),q=z(),C=B(e,q),W=[],G=new Map,
it=()=>q.digest(L.turns.map(y=>G.get(y)??y)),L=(0,b.R)({model:{respond:(y,R)=>C.respond(Y(t.model),y,it(),R)},toolbox:c,stubs:ht(t.stubs),systemPrompt:t.system_prompt,temperature:t.temperature,maxSteps:t.
max_steps}),ct=({instructions:y})=>[it(),q.hide(y)];function et(y,R,Q){return ft("The judge",F,E,st=>C.judge(y,R,Q,st))}function nt(y,R){const Q=st=>C.judge(Y(A),st,ct(st),R);return(0,x.GL)(r.value(L.
turns),y,Q)}return{toolbox:c,async say(y,R,Q=F){const st=await ot(R,c.tools);for(const H of W.splice(0))L.tell(_t(H)),G.set(L.turns.at(-1),H);return ft("The conversation",Q,E,async H=>{const{text:rt,reachedMaxSteps:lt}=await L.
send(y,H),dt=t.max_steps??b.z,ut=lt?`The model was stopped at max_steps (${dt}), still calling tools.`:void 0;ut&&e.notice(`${t.name}: ${ut}`);const gt=Ot=>nt(Ot,H),Et=await X(st,{transcript:L.turns,cutShort:ut,
judge:gt});return{output:rt,assertions:[...L.takeBreaches(),...Et]}}).catch(H=>{if(!(H instanceof D.Wz))throw H;const rt=[...L.takeBreaches(),...N(st,L.turns)];if(rt.length===0)throw H;return{output:"",
assertions:rt}})},noteCall(y,R){W.push({role:"tool",call:y,result:R})},async judgeOutput(y,R){const Q=y,H={identity:Q.model??Y(A).identity,spec:()=>l(Q,A,O)},rt=d(Q,R,O),lt={name:"llm_judge",arguments:{},
stubbed:t.servers.length===0},dt=z(),ut=[dt.digest([{role:"tool",call:lt,result:R}]),dt.hide(rt.instructions)];return g(Q,await et(H,rt,ut))},async judge(y){const R=t.transcript?[y.instructions,y.evidence]:
[...ct(y),q.hide(c.tools),q.blur(y.evidence)];return et(Y(A),y,R)},record(){const y=L.turns.length>0?t.model:A,R=(0,M.Hp)(r.value(L.turns));return{model:y&&(0,T.fD)(y),transcript:R,...C.totals()}}}}function pt({
servers:e,files:t,stubs:c,system_prompt:i,steps:r},{tools:O,instructions:E}){const A=r.map(({target:F,input:z,expect:q})=>[F,z,q]);return[e,t,c,i,A,O,E]}function ht(e){return Object.fromEntries(Object.
entries(e).map(([t,c])=>[t,i=>c.find(({when:r={}})=>(0,S.bh)(i,r))?.output]))}function _t({call:e,result:t}){return`For context, I have already used ${`the ${e.primitive??"tool"} ${e.name} with ${JSON.
stringify(e.arguments)}`}. It ${e.failed===void 0?"returned":"failed"}:
${t}`}async function ft(e,t,c,i){const r=new AbortController,O=new Promise((A,F)=>r.signal.addEventListener("abort",()=>F(r.signal.reason))),E=setTimeout(()=>r.abort(new Error(`${e} timed out after ${t}\
 ms`)),t);try{return await Promise.race([O,i(AbortSignal.any([c,r.signal]))])}finally{clearTimeout(E)}}}),46749:((at,U,s)=>{s.d(U,{R:()=>T,z:()=>P});var S=s(78552),D=s(41945),M=s(98046),j=s(33340);const P=8;
function T(u){const{model:_,toolbox:a,stubs:n={},systemPrompt:d,temperature:l=0,maxSteps:g=P}=u;if(!Number.isInteger(g)||g<1)throw new S.eb("maxSteps must be a whole number from 1");(0,j.PA)("A stub",
Object.keys(n),a.tools);const{respond:$}=I(_)?_:(0,D.h)(_,u),w=a.tools.map(j.DF),v=[d,...a.instructions].filter(Boolean).join(`

`),b=v?[{role:"system",content:v}]:[],p=[],f=[];function x(V){b.push((0,M.R)(V)),f.push({role:"user",text:V})}async function Z(V,X){const N=[];for(const J of V){X?.throwIfAborted();const{call:K,result:k,
breach:o}=await(0,j.Y8)(J,a,n);o&&!p.some(({message:m})=>m===o.message)&&p.push(o),f.push({role:"tool",call:K,result:k});const h={type:K.failed===void 0?"text":"error-text",value:k};N.push({type:"tool\
-result",toolCallId:J.toolCallId,toolName:J.toolName,output:h})}return N}async function ot(V,X=u.signal){x(V);const N=[];for(let J=1;J<=g;J++){X?.throwIfAborted();const K=await $({prompt:[...b],tools:w,
temperature:l},X),k=(0,M.y)(K),o=K.filter(h=>h.type==="tool-call");if((k||o.length>0)&&b.push({role:"assistant",content:K}),k.trim()&&(N.push(k),f.push({role:"assistant",text:k})),o.length===0)return{
text:N.join(`
`),reachedMaxSteps:!1};b.push({role:"tool",content:await Z(o,X)})}return{text:N.join(`
`),reachedMaxSteps:!0}}return{turns:f,takeBreaches:()=>p.splice(0),tell:x,send:ot}}function I(u){return typeof u?.respond=="function"}}),2607:((at,U,s)=>{s.d(U,{GL:()=>P,ai:()=>T,jv:()=>I});var S=s(75436),
D=s(59553),M=s(89626);const j={type:"object",properties:{reasoning:{type:"string"},pass:{type:"boolean"}},required:["reasoning","pass"],additionalProperties:!1};function P(u,_,a){return a({instructions:[
"You are checking a conversation between a user and an assistant that can call tools.","Decide whether the conversation meets the criteria below. Grade the criteria and nothing else.",'Give your reaso\
ning in a sentence or two, then set "pass" to true only if the conversation shows them to be met.',`
Criteria: ${_}`].join(`
`),evidence:(0,M.Jb)(u),schema:j,parse:T})}function T(u){if(!(!(0,D.OW)(u)||typeof u.pass!="boolean"))return{pass:u.pass,reasoning:typeof u.reasoning=="string"?u.reasoning:""}}function I(u,{pass:_,reasoning:a}){
const n=`judge: ${_?"PASS":"FAIL"}
${a}`.trim();return(0,S.MH)(_,`meet the criteria ${JSON.stringify(u)}`,n)}}),33340:((at,U,s)=>{s.d(U,{DF:()=>T,PA:()=>P,Y8:()=>I});var S=s(91449),D=s(78552),M=s(59553),j=s(50110);function P(a,n,d){const l=d.
map(({name:w})=>w),g=n.find(w=>!l.includes(w));if(g===void 0)return;const $=(0,j.au)(g,l)||` Its tools: ${(0,j.XT)(l,10)||"none"}.`;throw new D.eb(`${a} names the tool "${g}", which the server does no\
t have.${$}`)}function T({name:a,description:n,inputSchema:d}){const l={type:"object",properties:{},...(0,M.OW)(d)&&d};return{type:"function",name:a,description:n,inputSchema:l}}async function I({toolName:a,
input:n},d,l){if(!(0,M.OW)(n)){const x=(0,M.e1)(n);return _({name:a,arguments:{}},`The arguments are not a JSON object: ${x}`)}const g={name:a,arguments:n},$=d.tools.find(x=>x.name===a);if(!$)return _(
g,`There is no tool named "${a}"`);const w=Object.hasOwn(l,a)&&await u(g,l);if(w)return w;const{output:v,structured:b,error:p}=await d.call(a,n);if(p)return _(g,v||"The tool reported an error");const f=$.
outputSchema?await(0,S.zz)($.outputSchema,b):void 0;return{call:g,result:v,breach:f&&{...f,type:"output_schema",message:`${a}: ${f.message}`}}}async function u(a,n){const d={...a,stubbed:!0};try{const l=await n[a.
name]?.(a.arguments);return l===void 0?void 0:{call:d,result:(0,M.e1)(l)}}catch(l){return _(d,(0,D.bD)(l)||"The stub threw an error")}}function _(a,n){return{call:{...a,failed:n},result:n}}}),65635:((at,U,s)=>{
s.d(U,{a:()=>u,l:()=>I});var S=s(70289),D=s(28139),M=s(59553),j=s(11816);const P=/⟦[^⟦⟧]*⟧/g,T=4;function I(n){return n.replace(/\+times:[0-9a-f]{64}/g,"")}function u(n,d,l){const g=a(d),$=new Set,
w=new Map,v=new Map,b=new Map;let p="",f="",x=0;function Z(o,h){if($.has(o))return;const m=`\u27E6${h}${o.length<T?` ${Buffer.from(o).toString("hex")}`:""}\u27E7`;w.set(m,o),v.has(o)||v.set(o,m)}function ot(o,h){
const m=(b.get(o)??0)+1;if(b.set(o,m),Z(h,`${o} ${m}`),o!=="masked")return;const Y=(h.match(/[\w-]{4,}/g)??[]).filter(B=>!g.includes(B));for(const[B,tt]of Y.entries())Z(tt,`${o} ${m}.${B}`)}function V(o){
return(0,S.gC)(o,n,(h,m)=>$.has(m)?m:(ot(h,m),h==="timestamp"&&(f=(0,D.s)(f+(0,S.UN)(m,n))),h==="uuid"?v.get(m):`<${h}>`))}function X(o){(0,S.gC)(o,n,(h,m)=>(v.has(m)||$.add(m),m))}function N(o,h){const m=new Map;
for(const[B,tt]of v)o.includes((0,M.AF)(B))&&m.set((0,M.AF)(B),h(tt,(0,M.AF)(B)));if(m.size===0)return o;const Y=[...m.keys()].sort((B,tt)=>tt.length-B.length);return o.replace(new RegExp(Y.map(_).join(
"|"),"g"),B=>m.get(B))}const J=o=>N(JSON.stringify(o),h=>h);function K(o){return X(a(o)),J(o)}function k(o){if(o.role!=="tool")return[o.role,K(o.text)];const{name:h,arguments:m,failed:Y,stubbed:B}=o.call;
return[K([h,m,Y!==void 0]),B?K(o.result):V(o.result)]}for(const[o,h]of Object.entries(n.literals))ot(h,o);return X(g),{hide:J,digest(o){for(const h of o.slice(x))p=(0,D.s)(JSON.stringify([p,k(h).map(l)]));
return x=o.length,f?`${p}+times:${f}`:p},reveal(o){if(!o.match(P)?.some(h=>!w.has(h)))return(0,M.qF)(o.replace(P,h=>(0,M.AF)(w.get(h))))},blur:o=>N((0,S.gC)(o,n),(h,m)=>m.length<T?m:"<masked>")}}function _(n){
return`${/^\w/.test(n)?String.raw`(?<!(?<!\\)\w)`:""}${(0,j.$)(n)}${/\w$/.test(n)?String.raw`(?!\w)`:""}`}function a(n){const d=[JSON.stringify(n)];return(0,M.to)(n,l=>d.push(l)),d.join(`
`)}}),34387:((at,U,s)=>{s.d(U,{Jx:()=>D,Z7:()=>P,a7:()=>M,qv:()=>I});var S=s(59553);async function D(u,{request:_,read:a,ask:n}){const d=u.keyOf(_),l=await u.find(d),g=l===void 0?void 0:a(l);if(l!==void 0&&
g!==void 0)return u.noteReuse(d,l),g;const{value:$,stored:w}=await n();return w!==void 0&&u.add(d,w),$}function M(u,_,a,n){return d=>D(_,{request:n(d),read:d.parse,ask:()=>u({...d,parse(l){const g=d.parse(
l);return g===void 0?void 0:{value:g,stored:a.value(l)}}})})}const j={text:"text","tool-call":"input"};function P(u,_){return u.map(a=>a.type==="tool-call"?{...a,input:_.hide(a.input)}:a.type==="text"?
{...a,text:_.hide(a.text)}:a)}function T(u){return(0,S.OW)(u)&&u.type==="reasoning"&&(0,S.OW)(u.providerOptions)&&"anthropic"in u.providerOptions}function I(u,_){if(!Array.isArray(u)||u.length===0)return;
const a=u.filter(n=>!T(n)).map(n=>{if(!(0,S.OW)(n))return;if(n.type==="reasoning")return n;const d=j[String(n.type)],l=d&&_.reveal(String(n[d]));return d&&l!==void 0?{...n,[d]:l}:void 0});return a.includes(
void 0)?void 0:a}})};
