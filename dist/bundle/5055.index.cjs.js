"use strict";exports.id=5055,exports.ids=[5055],exports.modules={48092:((k,A,e)=>{e.r(A),e.d(A,{init:()=>Nt});var f=e(73024),p=e(76760),M=e(45320),b=e(57988),E=e(15729),m=e(91928),c=e(59329),w=e(91249),a=e(13856),
y=e(48161),h=e(17081),i=e(28128),g=e(66162),v=e(31726);const j=3,C=12,T=8,I=/^[A-Za-z][a-z']{0,13}[.,:!?]?$/,L=/^[A-Za-z][a-z_-]*(?:[A-Z][a-z]+)*$/,$=/^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|morning|afternoon|evening|linux|darwin|windows|macos)$/,
S=/secret|token|pass(?:word|phrase)|credential|key/i;function P(t,o,[n,r],s){const u=(0,g.o_)(n),d=(0,a.qF)(n.output)===void 0&&!S.test(t)?B(n.output,r.output,o,s):void 0,_=Object.entries(o).filter(([
R,U])=>typeof U!="object"&&(0,a.OW)(u)&&u[R]===U&&(0,v.v)((0,g.o_)(r),{[R]:U})),O={...d&&{output_contains:d},..._.length>0&&{json_match:Object.fromEntries(_)},...u!==void 0&&x(u,(0,g.o_)(r))&&{schema_match:W(
u,(0,g.o_)(r),s,1)}};return Object.keys(O).length>0?O:n.output.trim()===""?{}:{output_matches:String.raw`\S`}}function x(t,o){return t!==null&&o!==null&&typeof t==typeof o&&Array.isArray(t)===Array.isArray(
o)}function W(t,o,n,r){if(Array.isArray(t))return{type:"array"};if(!(0,a.OW)(t))return{type:typeof t};const s=Object.keys(t),u=s.length<=C&&s.every(O=>L.test(O)&&!K(O,n)),l=(0,a.OW)(o)?o:{},d=Object.entries(
t).filter(([O])=>u&&r<=j&&O in l);if(d.length===0)return{type:"object"};const _=d.filter(([O,R])=>x(R,l[O])).map(([O,R])=>[O,W(R,l[O],n,r+1)]);return{type:"object",required:d.map(([O])=>O),properties:Object.
fromEntries(_)}}function B(t,o,n,r){const s=_=>(/^[\s#]*(.*)/.exec(_)?.[1]??"").split(" ",T),u=s(o),l=new Set(Object.values(n).map(String)),d=[];for(const _ of s(t)){const O=_.replace(/[.,:!?]$/,""),R=d.
some(F=>F.endsWith(":")||S.test(F)),U=I.test(_)&&!R&&!$.test(O.toLowerCase())&&!K(O,r);if(_!==u[d.length]||!(U||l.has(O)))break;d.push(_)}return d.length>1||d[0]?.endsWith(":")?d.join(" "):void 0}function K(t,o){
const n=[(0,y.hostname)(),...Object.values(o)].map(r=>r?.toLowerCase());return t in o||n.some(r=>r===t.toLowerCase()||r?.startsWith(`${t.toLowerCase()} `))}const X=6,G=100,mt={"date-time":"2026-01-15T\
12:00:00Z",date:"2026-01-15",time:"12:00:00Z",email:"user@example.com",uri:"https://example.com/",url:"https://example.com/",uuid:"00000000-0000-4000-8000-000000000000"},ht=[[/time_?zone|^tz$/i,["UTC"]],
[/path|dir|folder|file/i,[".","README.md","package.json"]],[/url|uri/i,["https://example.com/"]],[/date$/i,["2026-01-15"]],[/time$/i,["12:00"]],[/(?:^|_)id$|Id$/,["1"]]];function rt(t){const o=[0,1,2].
map(n=>V(t,"",{root:t,attempt:n,depth:0}));return[...new Map(o.map(n=>[JSON.stringify(n),(0,a.OW)(n)?n:{}])).values()]}function V(t,o,n){if(!(0,a.OW)(t)||n.depth>X)return ot({},o,n);const r={...n,depth:n.
depth+1},s=[t.const,t.default,...Z(t.examples),...Z(t.enum)].find(l=>l!=null);if(s!==void 0&&n.depth>0)return s;if(typeof t.$ref=="string")return V(gt(t.$ref,n.root),o,r);const u=Z(t.anyOf??t.oneOf??t.
allOf).find(l=>(0,a.OW)(l)&&l.type!=="null");if(u&&!t.properties)return V(u,o,r);switch([t.type].flat().find(l=>l!=="null")??(t.properties&&"object")){case"object":{const l=(0,a.OW)(t.properties)?t.properties:
{};return Object.fromEntries(Z(t.required).map(String).map(d=>[d,V(l[d],d,r)]))}case"array":{const l=Z(t.prefixItems??t.items),d=Math.max(l.length,Math.min(Number(t.minItems??1),3));return Array.from(
{length:d},(_,O)=>V(l[O]??t.items,o,r))}case"number":case"integer":return Et(t);case"boolean":return!1;default:return ot(t,o,n)}}const Z=t=>Array.isArray(t)?t:[];function gt(t,o){return t.split("/").slice(
1).reduce((r,s)=>(0,a.OW)(r)?r[s]:void 0,o)}function Et({minimum:t,exclusiveMinimum:o,maximum:n,exclusiveMaximum:r,multipleOf:s}){const u=(_,O)=>typeof _=="number"?_:O,l=Math.max(u(t,-1/0),u(o,-1/0)+1),
d=Math.min(u(n,1/0),u(r,1/0)-1);return Math.min(Math.max(u(s,1),l),d)}function ot({format:t,description:o,minLength:n,maxLength:r},s,{attempt:u}){const l=/(?:e\.g\.|such as|example|like)[,:]? +["'`]([^"'`]{1,60})["'`]/i.
exec(String(o))?.[1],d=ht.find(([R])=>R.test(s))?.[1]??[],_="example".padEnd(Math.min(Number(n??0),G),"s").slice(0,Number(r??G));return[mt[String(t)],l,...d].filter(R=>typeof R=="string")[u]??_}const it=3e3,
wt=3,Ot={name:"refuses-unknown-resource",kind:"resource",target:"mcp-eval://no-such-resource",input:{},expect:{error:!0}};async function yt(t,o){const n=await t(),r=$t(n.redactor.value(await n.contract().
finally(n.close))),s=await at(t,r),u=r.flatMap(_=>{const O=s.get(_);return typeof O=="object"?[{..._,inputs:[O.input],original:_}]:[]}),l=new Map([...await at(t,u)].map(([{original:_},O])=>[_,O])),d=r.
map(_=>{const{name:O,kind:R,target:U,inputs:F}=_,[D,N]=[s.get(_),l.get(_)];if(typeof D!="object"||typeof N!="object")return{name:O,kind:R,target:U,input:F[0]??{},expect:{},draft:String(N??D)};const H=P(
U,D.input,[D.reply,N.reply],o);return{name:O,kind:R,target:U,input:D.input,expect:H}});return d.every(({draft:_})=>_)?[Ot,...d]:d}function $t({tools:t,resources:o,prompts:n}){const r=s=>!/^file:|\d{4}|\*\*\*|\/\/\//.
test(s)&&![(0,y.hostname)(),(0,y.userInfo)().username].some(u=>s.includes(u));return[...t.map(s=>({name:s.name,kind:"tool",target:s.name,inputs:rt(s.inputSchema),definition:s})),...o.filter(({uri:s})=>r(
s)).slice(0,wt).map(({uri:s})=>({name:`resource-${s.split(/[/:]/).findLast(Boolean)}`,kind:"resource",target:s,inputs:[{}]})),...n.map(({name:s,arguments:u=[]})=>{const l={type:"object",required:u.filter(
({required:d})=>d).map(d=>d.name)};return{name:`prompt-${s}`,kind:"prompt",target:s,inputs:rt(l)}})]}async function at(t,o){const n=new Map;let r;for(const s of o){r??=await t();try{n.set(s,await vt(r,
s))}catch(u){const l=u instanceof h.pw;n.set(s,l?`It gave no answer within ${it/1e3} seconds.`:"The server crashed, or broke the protocol, when it was called."),await r.close(),r=void 0}}return await r?.
close(),n}async function vt(t,{kind:o,target:n,inputs:r,definition:s}){if(s&&s.annotations?.readOnlyHint!==!0)return"It is not marked read-only, so it was not called.";for(const u of r){const l=await t.
call(o,n,u,{timeout:it,definition:s});if(l.error)continue;const d=s?.outputSchema&&await(0,i.K3)(s.outputSchema,l.structured??null).catch(()=>["unusable"]);return Array.isArray(d)&&d.length>0?"Its ans\
wer breaks its own outputSchema.":{input:u,reply:t.redactor.value(l)}}return"It refused the input that was guessed from its schema."}var ct=e(15871);function Mt(t,o,n){const r=[t.command??"",...t.args,
t.url??""],s=D=>r.some(N=>D.length<12?N===D:N.includes(D)),u=[...(0,ct.T_)(r),...(0,ct.o0)(n).filter(s)],l={},d=[],_=D=>{const N=Object.entries({...n,...l}).find(([,z])=>z===D)?.[0],H=N??`SERVER_SECRE\
T_${Object.keys(l).length+1}`;return N||d.push(`A secret was written as \${${H}}. Set that variable, or put it in .env, before you run.`),l[H]=D,`\${${H}}`},O=D=>u.reduce((N,H)=>N.replaceAll(H,_),D),R=D=>{
const[,N,H=""]=/^(--?[\w-]+=)(.+)$/s.exec(D)??[];if(N)return N+R(H);if(!(0,p.isAbsolute)(D))return D;const z=(0,p.relative)(o,D);return z.split(p.sep)[0]!==".."&&!(0,p.isAbsolute)(z)?z===""?".":`./${z.
replaceAll(p.sep,"/")}`:(d.push(`${D} is outside this project, so CI may not have it. For a folder to work in, use "{{tmp}}".`),D)},U=t.command===process.execPath?"node":t.command;return{spec:(0,b.oS)(
{...t,command:U},D=>R(O(D))),variables:l,notes:d}}var ut=e(38815);function Q(t,o){const n=new ut.yo(t,{aliasDuplicateObjects:!1});return n.commentBefore=o?.replace(/^/gm," ")??null,(0,ut.YR)(n,{Seq(r,s){
const u=s.toJSON();s.flow=u.every(l=>typeof l!="object")&&u.join().length<80},Map(r,s){s.flow=s.items.length===1&&typeof s.get("type")=="string"}}),n.toString({lineWidth:0,nullStr:"",flowCollectionPadding:!0}).
replace(/\[ (.*) \]$/gm,"[$1]")}function lt({command:t,args:o,url:n}){return{...t&&{command:t},...o.length>0&&{args:o},...n&&{url:n}}}function bt(t,o,n){const r=`isolation: auto lets the cases that on\
ly read share one server process.
setup builds the base commit, for a comparison when no run of it is stored.`;return Q({servers:t,fixtures:o,isolation:"auto",setup:n},n?r:r.split(`
`)[0])}function St({name:t,kind:o,target:n,input:r,expect:s,draft:u},l){const d=R=>Object.keys(R).length>0?R:void 0,_={id:o==="resource"?"read":"call",[o]:n,input:d(r),expect:d(s)},O=u&&`${u}
Check the input, add what you expect, such as "expect: { output_contains: \u2026 }", and remove "draft".`;return Q({name:t,server:l,draft:u?!0:void 0,steps:[_]},O)}function At({branch:t,folder:o,toolchain:n,
secrets:r,inputs:s}){const u=o?{"working-directory":o}:{},l=Object.entries({...u,...s}).filter(([,O])=>O),d=Object.fromEntries(r.map(O=>[O,`\${{ secrets.${O} }}`])),_=[{uses:"actions/checkout@v7",with:{
"persist-credentials":!1}},...n.steps,...n.setup?[{run:n.setup,...u}]:[],{uses:"org/mcp-eval-action@v1",with:l.length>0?Object.fromEntries(l):void 0,env:r.length>0?d:void 0}];return Q({name:o?`MCP eva\
ls (${o})`:"MCP evals",on:{pull_request:{types:["opened","synchronize","reopened","labeled","unlabeled"]},merge_group:null,push:{branches:[t]}},permissions:{actions:"read",contents:"read","pull-reques\
ts":"write"},jobs:{evals:{"runs-on":"ubuntu-latest",steps:_}}})}const J={uses:"actions/setup-node@v6",with:{"node-version":24}},dt={uses:"astral-sh/setup-uv@v7"};function jt(t,o,n){const r=d=>[t,o].some(
_=>(0,f.existsSync)((0,p.join)(_,d))),s=(0,p.basename)(n??""),u=/^(?:uvx?|python[\d.]*)$/.test(s)||!(0,f.existsSync)((0,p.join)(t,"package.json"));if(u&&(r("pyproject.toml")||r("uv.lock"))){const d=s.
startsWith("python")&&n===s?[`In CI, "${s}" will not see the project's packages. Start the server with "uv run" instead.`]:[];return{steps:[dt],setup:r("uv.lock")?"uv sync --locked":"uv sync",notes:d}}
if(s.startsWith("uv"))return{steps:[dt],notes:[]};if(u&&s.startsWith("python")){const d=r("requirements.txt")?"pip install -r requirements.txt":void 0;return{steps:[{uses:"actions/setup-python@v6",with:{
"python-version":"3.13"}}],setup:d,notes:[]}}if((0,f.existsSync)((0,p.join)(t,"package.json")))return Pt(ft(t),ft(o),r);const l=n&&!/^(?:node|npx)$/.test(s)?["Add the steps that build your server to t\
he workflow, and the same command as its setup input."]:[];return{steps:[],notes:l}}function Pt(t,o,n){const r=(s,u)=>(0,a.OW)(t.scripts)&&t.scripts.build?`${s} && ${u} run build`:s;return n("pnpm-loc\
k.yaml")||String(o.packageManager).startsWith("pnpm")?{steps:[{uses:"pnpm/action-setup@v4",...o.packageManager?{}:{with:{version:10}}},J],setup:r("pnpm install","pnpm"),notes:[]}:n("yarn.lock")?{steps:[
J,{run:"corepack enable"}],setup:r("yarn install","yarn"),notes:[]}:{steps:[J],setup:r(n("package-lock.json")?"npm ci":"npm install","npm"),notes:[]}}function ft(t){const o=(0,p.join)(t,"package.json"),
n=(0,f.existsSync)(o)?(0,a.qF)(new TextDecoder().decode((0,f.readFileSync)(o))):void 0;return(0,a.OW)(n)?n:{}}async function Tt(t,o,n){const{cwd:r,env:s,config:u,settings:l}=t,d=o.name?{spec:o,variables:{},
notes:[]}:Mt(o,r,t.variables),{spec:_}=d,O={...t.variables,...d.variables},R=(0,f.existsSync)((0,p.resolve)(r,l.fixtures))?(await(0,M.b)(r,l.fixtures,u)).fixtures:[],U=It(await yt(()=>(0,w.C)(_,{cwd:r,
env:s,variables:O,timeout:l.timeout,signal:n}),O));n.throwIfAborted();const F=await Dt(r),D=jt(r,F.root,_.command),N=lt(_),H=u.servers.find(Y=>(0,a.dj)(lt(Y))===(0,a.dj)(N)),z=u.file||_.name?void 0:q(
(0,p.basename)(r)),kt=_.name??H?.name??z??N,_t=l.fixtures===c.a$.fixtures?void 0:l.fixtures,tt=Object.keys((0,b.i7)(_,O).passed),Ut=u.file?{config:t.options.config,fixtures:_t,setup:l.setup?void 0:D.setup}:
{},Bt=(0,p.resolve)(F.root,`.github/workflows/mcp-eval${F.folder&&`-${q(F.folder)}`}.yml`),et=(Y,nt,st="written")=>({path:(0,m.projectPath)(r,Y),state:xt((0,p.resolve)(r,Y),nt)?st:"kept"}),Kt=[et(u.file??
"mcp-eval.yaml",bt(z?{[z]:N}:void 0,_t,D.setup)),...U.map(Y=>{const nt=R.find(({name:st})=>st===Y.name)?.file??`${l.fixtures}/${Y.name}.yaml`;return et(nt,St(Y,kt),Y.draft?"draft":"written")}),et(Bt,At(
{...F,toolchain:D,secrets:tt,inputs:Ut}))],Ft=[...new Set(d.notes),...D.notes,...tt.length>0?[`Add these repository secrets for the workflow: ${tt.join(", ")}.`]:[],..._.url&&!_.command?["The workflow\
 tests whatever answers at that URL. To test a pull request's own code, give the server a command as well."]:[]];return{files:Kt,notes:Ft}}async function Dt(t){const o=(...l)=>(0,E.$Y)(t,l).catch(()=>""),
n=(await o("rev-parse","--show-prefix")).replace(/\/$/,""),r=(await o("symbolic-ref","--short","refs/remotes/origin/HEAD")).replace("origin/",""),s=(await o("branch","--list","--format=%(refname:short\
)","main","master")).split(`
`)[0],u=r||s||await o("branch","--show-current")||"main";return{root:(0,p.resolve)(t,await o("rev-parse","--show-cdup")),folder:n,branch:u}}function q(t){return t.replace(/[^\w-]+/g,"-").replace(/^[_-]+|-+$/g,
"").slice(0,80)||"server"}function It(t){const o=new Set;return t.map(n=>{const r=q(n.name);let s=r;for(let u=2;o.has(s.toLowerCase());u++)s=`${r}-${u}`;return o.add(s.toLowerCase()),{...n,name:s}})}function xt(t,o){
return(0,f.existsSync)(t)?!1:((0,f.mkdirSync)((0,p.dirname)(t),{recursive:!0}),(0,f.writeFileSync)(t,o,{flag:"wx"}),!0)}var Rt=e(86041),Lt=e(2837),Ct=e(9906),Wt=e(7462),pt=e(83203);async function Nt(t,o){
const n=await(0,Ct.w)(o),{files:r,notes:s}=await Tt(n,await(0,Wt.N)(t,o,n),(0,Rt.P)());for(const{path:d,state:_}of r)(0,pt.cv)(`${_==="kept"?"kept ":"wrote"} ${d}${_==="draft"?" (draft)":""}`);const u=r.
filter(({state:d})=>d==="draft").length,l=[...u>0?[`${(0,Lt.U9)(u,"draft")} will not run until you finish ${u===1?"it":"them"}; a comment at the top says what is missing.`]:[],...s,'Next: "mcp-eval ru\
n", then commit these files.'];return(0,pt.cv)(`
${l.join(`
`)}`),!0}}),83203:((k,A,e)=>{e.d(A,{R8:()=>E,Rh:()=>m,cv:()=>b});var f=e(78953),p=e(15270),M=e(6774);function b(c){process.stdout.write(`${(0,M.F0)(c)}
`)}function E(c){m({type:"notice",message:c})}function m(c){const w=(0,p.o)(c,(0,f.cE)(process.stderr));w!==void 0&&process.stderr.write(`${w}
`)}}),83781:((k,A,e)=>{e.d(A,{Nz:()=>M,YR:()=>b,cj:()=>E});var f=e(41792),p=e(13856);const M=new Set(["additionalItems","additionalProperties","allOf","anyOf","contains","else","if","items","not","one\
Of","prefixItems","propertyNames","then","unevaluatedItems","unevaluatedProperties"]),b=new Set(["dependencies","dependentSchemas","patternProperties","properties"]);function E(m,c){if(typeof c!="stri\
ng"||!/^#(\/|$)/.test(c))return;let w=m;for(const a of c.split("/").slice(1)){const y=(0,f.unescape)(a).replaceAll("~1","/").replaceAll("~0","~");Array.isArray(w)?w=w[Number(y)]:w=(0,p.OW)(w)&&Object.
hasOwn(w,y)?w[y]:void 0}return w}}),73558:((k,A,e)=>{e.d(A,{c:()=>M});var f=e(2837);const p=200;function M(b,E){return(0,f.$Q)(b===""?E.replace(/^\./,""):b+E,p)}}),76653:((k,A,e)=>{e.d(A,{E5:()=>M,aY:()=>p,
pw:()=>b});var f=e(2837);function p(E,m=120){return`\`${(0,f.$Q)(E,m).replace(/[\p{Cc}\u2028\u2029]+/gu," ").replaceAll("`","'")||'""'}\``}function M(E){return(0,f.XT)(E.map(m=>p(m)))}function b(E,m){
return E===""?"added":m===""?"dropped":"changed"}}),58587:((k,A,e)=>{e.d(A,{HU:()=>w,P$:()=>m,ZY:()=>c,oA:()=>a,uK:()=>h});var f=e(62791),p=e(59329),M=e(74942);const b=2**31-2,E={fixtures:String,history_dir:String,
db:String,setup:String,timeout:i=>a(i,b,"a whole number of milliseconds"),concurrency:i=>i==="auto"?i:a(i,1e3,'"auto" or a whole number'),isolation:i=>w(i,p.Ce),model_calls:i=>w(i,p.o9),min_pass_rate:y,
lookback_runs:i=>a(i,1e6),fail_on:i=>i==="none"?[]:(i.match(/[^\s,]+/g)??[i]).map(g=>w(g,p.Rp))};function m(i){const g=Object.entries(E).flatMap(([v,j])=>{const C=i[v]?.trim();return C?[[v,c(v.replaceAll(
"_","-"),C,j)]]:[]});return Object.fromEntries(g)}function c(i,g,v){try{return v(g)}catch(j){throw j instanceof f.eb?new f.eb(`${i} ${j.message}`):j}}function w(i,g){const v=g.find(j=>j===i);if(v)return v;
throw new f.eb(`must be one of ${g.join(", ")}, not "${i}".${(0,M.a)(i,g)}`)}function a(i,g,v="a whole number",j=1){if(/^\d+$/.test(i)&&Number(i)>=j&&Number(i)<=g)return Number(i);throw new f.eb(`must\
 be ${v} from ${j} to ${g}, not "${i}".`)}function y(i){const[,g,v]=/^(\d*\.?\d+) ?(%?)$/.exec(i)??[],j=Number(v?`${g}e-2`:g);if(j<=1)return j;throw new f.eb(`must be from 0 to 1, such as 0.95, or a p\
ercentage, such as 95%, not "${i}".`)}function h(i){const[g=0,v=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(i.trim())?.slice(1).map(Number)??[];if(g>=1&&g<=v)return{index:g,total:v};throw new f.eb(`shard must be i\
/n with i from 1 to n, such as 2/4, not "${i}".`)}}),33551:((k,A,e)=>{e.d(A,{l:()=>c});var f=e(13856),p=e(82719),M=e(15871);const b="***",E=/(:\/\/[^\s/:@"]{0,256}:)[^\s/@"]{1,256}@/g,m=16;function c(y,h=[]){
const g=[...new Set([...(0,M.o0)(y),...h].flatMap(w))].filter(Boolean).sort((C,T)=>T.length-C.length),v=g.length>0&&new RegExp(g.map(p.$).join("|"),"g"),j=C=>(v?C.replace(v,b):C).replace(E,`$1${b}@`);
return{text:j,value:C=>(0,f.to)(C,j)}}function w(y){const h=y.trim(),i=(0,f.AF)(h),g=i.replace(/[\u0080-\uffff]/g,f.Vg),v=new URLSearchParams([["",h]]).toString().slice(1),j=[...h.split(/\r?\n/).map(C=>C.
trim()),...a(h)];return[h,i,g,(0,f.AF)(i),v,encodeURIComponent(Buffer.from(h).toString()),Buffer.from(h).toString("base64"),...j.filter(C=>C.length>=m)]}function a(y){return[0,1,2].map(h=>{const i=Buffer.
from(y).subarray(h);return i.subarray(0,i.length-i.length%3).toString("base64")})}}),15871:((k,A,e)=>{e.d(A,{T_:()=>i,_Z:()=>L,c_:()=>g,o0:()=>h});var f=e(73024),p=e(76760),M=e(13856);const b=6,E=16,m=/(?:token|secrets?|password|passwd|passphrase|apikey|credentials?|authorization|cookie|_(?:keys?|pass|pwd|auth|pat|jwt|dsn|sig|signature|webhook))(?=_)/,
c=/_(?:file|path|dir|sock|mode|type|method|name|user|username|enabled|limit|ttl)_$/,w=/^_(?:pwd|input_key|git_config_key_\d+)_$/,a=/(?<!webhook|secret)_(?:url|uri|host|endpoint|domain)_$/;function y($){
const S=`_${$.replace(/([a-z])([A-Z])/g,"$1_$2").replace(/\W/g,"_")}_`.toLowerCase();return m.test(S)&&![c,w,a].some(P=>P.test(S))}function h($){return Object.entries($).flatMap(([S,P=""])=>{const x=y(
S)&&!((0,p.isAbsolute)(P)&&(0,f.existsSync)(P)),W=/^(?:bearer|basic|token) +(\S{8,})$/i.exec(P)?.[1],B=x?[P,...j(P)]:[],K=v(P);return[...B,...W&&(x||/^bearer/i.test(P))?[W]:[],...K,...C(P)].filter(T)})}
function i($){return $.flatMap((S,P)=>{const[,x="",W=$[P+1]]=/^(-[\w-]+)(?:=(.*))?$/s.exec(S)??[],[,B="",K]=/^([\w-]+)(?:: *|=)(.+)$/s.exec(S)??[],X=W?.startsWith("--")?void 0:W;return h({[x]:X,[B]:K,
argument:S})})}function g($){return Object.values($).filter(S=>S!==void 0&&S.length>=E&&!I(S))}function v($){const S=$.startsWith("{")?(0,M.qF)($):void 0,P=(0,M.OW)(S)?Object.entries(S).map(([x,W])=>[
x,(0,M.e1)(W)]):Array.from($.matchAll(/(?:^|;) *([\w ]{1,40})=([^;]+)(?=;)|; *([\w ]{1,40})=([^;]+)$/g),x=>x.slice(1).filter(Boolean));return h(Object.fromEntries(P.map(([x,W])=>[`field ${x}`,W])))}function j($){
return Array.from($.matchAll(/^\s*[A-Za-z_]\w*=(.+)$/gm),([,S=""])=>S)}function C($){if(!$.includes("://")||!URL.canParse($))return[];const{username:S,password:P,search:x,searchParams:W}=new URL($),B=P||
(S.length>=E?S:""),K=new URLSearchParams(`=${B.replaceAll("+","%2B")}`).get("")??"",X=Array.from(x.matchAll(/([^?&=]+)=([^&]*)/g),G=>G.slice(1));return[B,K,...[X,W].flatMap(G=>h(Object.fromEntries(G)))]}
function T($){return $.trim().length>=b&&!/^(?:enabled|disabled|default|required|optional)$/i.test($)}function I($){const S=/^\/[^/]+\//.exec($)?.[0];return/^(?:\.{1,2}|~|[a-z]:)[\\/]|^[\w-]+\/[\w/-]+\.[a-z]{1,6}$/i.
test($)||(0,f.existsSync)(S??$)}function L($){return i($.replace(/["']/g,"").split(/\s+/))}}),78953:((k,A,e)=>{e.d(A,{$b:()=>v,XG:()=>h,Yj:()=>j,cE:()=>y,qV:()=>a,wh:()=>i,y9:()=>C});var f=e(57975),p=e(
6774),M=e(61582),b=e(82758);const E={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},m=60,c=10,w=100,a=(T,I)=>I;function y(T){const{FORCE_COLOR:I}=process.env;return I===void 0?T.isTTY===
!0&&T.hasColors():!/^(?:0|false)$/.test(I)}function h(T){return T?(I,L)=>(0,f.styleText)(E[I],L,{validateStream:!1}):a}function i(T,I){return T.map(L=>{const $=(0,p.jQ)((0,M.b6)(L));return typeof L=="\
string"?$:I("name"in L?"strong":"quiet",$)}).join("")}function g(T){return T.map(I=>`  ${I}`)}function v(T,I){const L=T.map(S=>S.map(P=>i(P,a))),$=(L[0]??[]).map((S,P)=>Math.max(...L.map(x=>x[P]?.length??
0)));return L.map((S,P)=>{const x=S.map((W,B)=>W.padEnd($[B]??0)).join("   ");return P===0?I("quiet",x.trimEnd()):x.trimEnd()})}function j(T,I){switch(T.kind){case"text":return[i(T.text,I)];case"table":
return g(v(T.rows,I));case"code":return(0,b.K)(T,m).map(L=>`${I("quiet","\u2502")} ${L}`);case"diff":return g((0,b.K)(T,m).map(L=>{const $=(0,b.g)(L);return $?I($,L):L}))}}function C({title:T,tone:I,folded:L,
items:$},S){const P=$.slice(0,L?c:w),x=P.flatMap((W,B)=>{const K=(W.details?.()??[]).flatMap(G=>j(G,S)),X=K.length>0&&B<P.length-1?[""]:[];return[...g([i(W.title,S),...g(K)]),...X]});return P.length<$.
length&&x.push(S("quiet",`  and ${$.length-P.length} more, which --format html lists`)),[S(I,L?T:S("strong",T)),...x]}}),15270:((k,A,e)=>{e.d(A,{o:()=>m});var f=e(2837),p=e(78953),M=e(6774),b=e(73184),
E=e(31568);function m(c,w){const a=(0,p.XG)(w);if(c.type==="notice")return a("warn",(0,M.F0)(c.message));if(c.type==="run-started")return c.total>1?a("quiet",`Running ${(0,f.U9)(c.total,"case")}`):void 0;
const{result:y,done:h,total:i}=c,{mark:g,tone:v,word:j}=b.f[y.status],C=[...v==="good"?[]:[j],...(0,b.PC)(y),(0,E.p0)(y.duration_ms)],T=a("quiet",`${String(h).padStart(String(i).length)}/${i}`),I=(0,p.
wh)([y.case_name],a);return(0,M.pq)(`${a(v,g)} ${T} ${I} ${a("quiet",`(${C.join(", ")})`)}`)}}),6774:((k,A,e)=>{e.d(A,{F0:()=>w,jQ:()=>m,pq:()=>c});var f=e(13856);const p=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
M=String.raw`\p{Default_Ignorable_Code_Point}`,b=new RegExp(String.raw`^([\t\p{Zs}${M}]*:)(?=${M}*:.*:${M}*:)`,"gmu"),E=new RegExp(String.raw`(#${M}*#${M}*(?:vso)?)\[`,"gu");function m(a){return a.replace(
p,y=>y==="\r"?"\\r":(0,f.Vg)(y))}function c(a){return a.replace(b,"$1\\").replace(E,"$1\\[")}function w(a){return c(m(a.replaceAll(`\r
`,`
`)))}}),61582:((k,A,e)=>{e.d(A,{Xe:()=>c,b6:()=>E,n8:()=>w,uW:()=>y,wW:()=>a});var f=e(2837);const p=2e3,M=200,b=500;function E(h){return typeof h=="string"?m(h,p):"name"in h?m(h.name,M):m(h.place,b)}
function m(h,i){return(0,f.$Q)(h,i).replace(/\r?\n|\t/g," ")}function c(h){return h.flatMap(i=>typeof i!="string"?[{text:E(i),code:!0}]:E(i).split(/`([^`]+)`/).map((g,v)=>({text:g,code:v%2===1})))}function w(...h){
return{kind:"text",text:h}}function a(h,i){const[g="",...v]=i.trim().split(/\r?\n/),j=v.length>0?[{kind:"code",text:v.join(`
`)}]:[];return[w(...h,g),...j]}function y(h,i,g,v){return{title:(0,f.U9)(h.length,g,v),tone:i,folded:i==="good"||i==="quiet",items:h}}}),82758:((k,A,e)=>{e.d(A,{K:()=>m,g:()=>w});var f=e(2837),p=e(6774);
const M=500;function b(a,y){return a.kind==="diff"?0:a.tail?y:Math.floor(y/2)}function E(a,y){return a.length<=y?a:`\u2026${a.slice(-y).replace(/^[\udc00-\udfff]/,"")}`}function m(a,y){const h=a.text.
replace(/\n$/,"").split(a.kind==="code"?/\r?\n/:`
`),i=h.length-y;i>1&&h.splice(y-b(a,y),i,`\u2026 ${i} lines left out`);const g=a.kind==="diff"?[`@@ -${a.from} +${a.to} @@`]:[],v=a.kind==="code"&&a.tail?E:f.$Q;return[...g,...h.map(j=>(0,p.jQ)(v(j,M)))]}
const c={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function w(a){return c[a.charAt(0)]}}),73184:((k,A,e)=>{e.d(A,{Fb:()=>b,PC:()=>p,f:()=>f,t2:()=>M});const f={pass:{word:"passed",mark:"\u2713",
tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"q\
uiet"}};function p({mode:E,reused:m,trials:c}){const w=[];return E==="simulation"&&w.push("simulated"),E==="transcript"&&w.push("recorded transcript"),m&&w.push("reused answers"),c&&c.total>1&&w.push(
`${c.passed} of ${c.total} trials passed, ${c.required} required`),w}function M(E,...m){const c=[...m,...p(E)];return[{name:E.case_name},c.length>0?` (${c.join(", ")})`:""]}function b(E,m){return[{name:E},
" \u203A ",{name:m}]}}),31568:((k,A,e)=>{e.d(A,{Ej:()=>M,WR:()=>E,fN:()=>b,p0:()=>p,x8:()=>m});function f(c,w){return Number(c.toFixed(w))}function p(c){return c<999.5?`${Math.round(c)} ms`:`${f(c/1e3,
1)} s`}function M(c){return c<1e3?`${c} B`:`${f(c/1e3,1)} kB`}function b(c){return String(f(c,3))}function E(c){return`${f(c*100,1)} points`}function m(c,w=String){return c===0?"":`${c>0?"+":"\u2212"}${w(
Math.abs(c))}`}}),68765:((k,A,e)=>{e.d(A,{s:()=>M});var f=e(57988),p=e(15871);function M(b,E){const{spec:m,passed:c,unset:w}=(0,f.i7)(b,E),a=[...(0,p.c_)(c),...[m.env,m.headers,{url:m.url}].flatMap(p.
o0),...(0,p.T_)(m.args)],y=m.name?`The server "${m.name}"`:"The server",h=w.map(i=>`${y} needs the environment variable ${i}, which is not set. Set it, or give a default: \${${i}:-value}`);return{spec:m,
secrets:a,problems:h}}})};
