"use strict";exports.id=3172,exports.ids=[3172],exports.modules={67086:((F,I,t)=>{t.r(I),t.d(I,{init:()=>ge});var E=t(99890),b=t(50110),D=t(26831),g=t(84980),a=t(73024),s=t(76760),j=t(88002),A=t(22557),p=t(46384),
f=t(72932),n=t(31589),l=t(25994),d=t(51917),O=t(86344),v=t(52299),_=t(59553),w=t(48161),y=t(86531),i=t(91449),u=t(78552),S=t(67637),m=t(69924),M=t(11816);const R=400,W=/^\W*(?:[\w.]*(?:error|exception)\b(?! (?:rate|count|logs?|codes?)\b)|[\w ]{1,30} (?:error|failed)[:.(]|an? (?:\w+ )?error\b|failed\b|failure\b|traceback\b|unable to|could not|couldn't|cannot|not found|(?:HTTP )?[45]\d\d:? (?:bad|not|client|server|internal|service|too)\b)/i,
K=/\b(?:unauthori[sz]ed|unauthenticated|forbidden|(?:access|permission) denied|not (?:authenticated|authori[sz]ed|logged in)|authentication (?:failed|required)|(?:invalid|missing|bad|expired|no)[ _](?:\w+[ _])?(?:key|token|credentials|auth)|(?:key|token|credentials?)(?: environment variable)? (?:is |are )?(?:required|missing|invalid|expired|not (?:set|configured)))\b/i,
z=/\b(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|fetch failed|connection refused|status code [45]\d\d)\b/i,G=120;function q(e){if(e.error)return!0;const o=(0,m.o_)(e);return o===void 0?at(e.output):
At(o)}function it(e){return K.test(e)||z.test(e)}function at(e){const o=e.trimStart().slice(0,G);return W.test(o)||it(o.split(`
`,1)[0]??"")}function At(e){if(typeof e=="string")return at(e);if(!(0,_.OW)(e))return!1;const{error:o,errors:h,ok:c,success:r,status:P,statusCode:$,status_code:T,code:U,message:N,detail:L,result:B}=e,
C=x=>typeof x=="object"?Object.keys(x??{}).length>0:typeof x!="number"&&!!x;return[o,h].some(C)||[c,r].includes(!1)||[P,$,T,U].some(x=>/^(?:[45]\d\d|error|fail(?:ed|ure)?)$/i.test(String(x)))||[U,N,L,
B].some(x=>typeof x=="string"&&at(x))}const St=/(?<=(?:key|token|password|secret)(?: is|["']?[:=])? ?["']?)(?<=\W)(?![a-z]+(?:ed|ing|ion|id|ble)\b|format\b|header\b|length\b|[A-Z_]+\b)[\w+/=-]{6,}(?=[\s.]*$|["',;}])|\b(?=[\w-]*\d)(?=[\w-]*[A-Za-z])[\w-]{24,}/g;
function Tt(e,o){const h=new RegExp([o,(0,w.homedir)()].filter(({length:r})=>r>1).map(M.$).join("|")||"(?!)","g"),c=e.slice(0,R*10).replace(/[\s\p{Cc}]+/gu," ").replace(h,r=>r===o?".":"~").replace(new RegExp(
String.raw`\b${(0,M.$)((0,w.hostname)())}\b`,"g"),"localhost").replace(St,S.RG);return(0,b.$Q)(c.trim(),R)||"(no text)"}const ht=3e3,xt=8,It=500;async function ct(e,o,h){const c=[],r=[...o.entries()],
P=[];let $;async function T(N){let L=N;for(;r.length>0;){L??=await e();const[B,C]=r.shift()??[];if(B===void 0||!C)break;const x=setTimeout(()=>P.length<xt&&U(),It);try{c[B]=await Ct(L,C)}catch(k){c[B]=
Rt(k,L),await L.close(),L=void 0}finally{clearTimeout(x)}}await L?.close()}function U(N){P.push(T(N).catch(L=>{$=L}))}U(h);for(const N of P)await N;if(r.length>0)throw $;return c}function Rt(e,{redactor:o}){
return e instanceof y.pw?{problem:`It gave no answer within ${ht/1e3} seconds.`,answer:""}:{problem:"The server crashed, or broke the protocol:",answer:o.text((0,u.bD)(e))}}async function Ct(e,{kind:o,
target:h,inputs:c,definition:r}){let P;for(const $ of c){const T=e.redactor.value(await e.call(o,h,$,{timeout:ht,definition:r}));if(o==="tool"?q(T):T.error){if(P??=T.output,it(T.output))break;continue}
const U=r?.outputSchema&&await(0,i.zz)(r.outputSchema,T.structured);return U?{problem:"Its answer does not fit:",answer:U.message}:{input:$,reply:T}}return{problem:"The server answered:",answer:P||"an\
 error with no text"}}var Lt=t(38010),Nt=t(27859),st=t(64997);const Ut=6,Et=100,Wt=[[/time_?zone|^tz$/i,["UTC"]],[/path|dir|folder|file/i,[".","README.md","package.json"]],[/url|uri/i,["https://exampl\
e.com/"]],[/date$/i,["2026-01-15"]],[/time$/i,["12:00"]],[/(?:^|_)id$|Id$/,["1"]]];function gt(e){const o=[0,1,2].map(h=>ut(e,"",{root:e,attempt:h,depth:0}));return[...new Map(o.map(h=>[JSON.stringify(
h),(0,_.D7)(h)])).values()]}function ut(e,o,h){if(h.depth>Ut)return Ot({},o,h);const c=(0,st.XP)(e,h.root).find($=>$.const!==null)??{},r={...h,depth:h.depth+1},P=[c.const,c.default,...(0,_.Of)(c.examples),
...(0,_.Of)(c.enum)].filter($=>$!=null);if(P.length>0&&h.depth>0)return P[h.attempt%P.length];switch((0,st._L)(c)){case"object":return Object.fromEntries((0,_.Of)(c.required).map(String).map($=>[$,ut(
(0,st.P1)(c)[$],$,r)]));case"array":{const $=(0,_.Of)(c.prefixItems??c.items),T=Math.max($.length,Math.min(Number(c.minItems??1),3));return Array.from({length:T},(U,N)=>ut($[N]??c.items,o,r))}case"num\
ber":case"integer":{const[$,T]=(0,st.be)(c);return Math.min(Math.max(typeof c.multipleOf=="number"?c.multipleOf:1,$),T)}case"boolean":return!1;default:return Ot(c,o,h)}}function Ot({format:e,description:o,
minLength:h,maxLength:c},r,{attempt:P}){const $=/(?:e\.g\.|such as|example|like)[,:]? +["'`]([^"'`]{1,60})["'`]/i.exec(String(o))?.[1],T=Wt.find(([L])=>L.test(r))?.[1]??[],U="example".padEnd(Math.min(
Number(h??0),Et),"s").slice(0,Number(c??Et));return[Nt.j[String(e)],$,...T].filter(L=>typeof L=="string")[P]??U}const Bt=3,Kt={problem:"It is not marked read-only, so it was not called.",answer:""};async function vt(e,{
cwd:o,variables:h}){const c=await e(),r=await c.contract().catch(C=>c.close().then(()=>Promise.reject(C))),P=kt(c.redactor.value(r)),$=P.filter(({definition:C})=>!C||C.annotations?.readOnlyHint===!0),
T=await ct(e,$,c),U=T.flatMap((C,x)=>"reply"in C?[{...$[x],inputs:[C.input],first:C}]:[]),N=await ct(e,U),L=[];return{starters:P.map(C=>{const{name:x,kind:k,target:X,inputs:Q}=C,Y=T[$.indexOf(C)]??Kt,
Z=N[U.findIndex(tt=>tt.first===Y)]??Y,J="input"in Y?Y.input:Q[0]??{};if("problem"in Z){const{problem:tt,answer:nt}=Z;return nt&&L.push({candidate:C,answer:nt}),{name:x,kind:k,target:X,input:J,expect:{},
draft:nt?`${tt} ${Tt(nt,o)}`:tt}}const H=["reply"in Y?Y.reply:Z.reply,Z.reply];return{name:x,kind:k,target:X,input:J,expect:(0,Lt.r)(X,J,[...H],h)}}),refusals:L}}function kt({tools:e,resources:o,prompts:h}){
const c=r=>!/^file:|\d{4}|\*\*\*|\/\/\//.test(r)&&![(0,w.hostname)(),(0,w.userInfo)().username].some(P=>r.includes(P));return[...e.map(r=>({name:r.name,kind:"tool",target:r.name,inputs:gt(r.inputSchema),
definition:r})),...o.filter(({uri:r})=>c(r)).slice(0,Bt).map(({uri:r})=>({name:`resource-${r.split(/[/:]/).findLast(Boolean)}`,kind:"resource",target:r,inputs:[{}]})),...h.map(({name:r,arguments:P=[]})=>{
const $={type:"object",required:P.filter(({required:T})=>T).map(T=>T.name)};return{name:`prompt-${r}`,kind:"prompt",target:r,inputs:gt($)}})]}var yt=t(39201),wt=t(65328);const Ft=6,Ht=12,Gt=2**24,zt=/\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b|^\w+(?=\n +Field required)/gm,
Xt=/^(?:ERR|INVALID|MISSING|NO|BAD|EXPIRED|YOUR)_|_(?:ERROR|FAILED|INVALID|MISSING|REQUIRED|EXPIRED)$/,Yt=/environment|\benv\b|not (?:set|configured|defined|found)|required|missing|\bset\b|KeyError/i,
Mt=[[/_(?:URL|URI|ENDPOINT)$/,"https://service.example"],[/_(?:HOST|DOMAIN)$/,"service.example"],[/_EMAIL$/,"user@example.com"],[/_(?:USER|USERNAME|ID|ORG|ACCOUNT|WORKSPACE|SUBDOMAIN)$/,"example"]],Vt="\
made-up-key-0000000000000000";async function Zt(e,o,h){const c=(0,yt.DD)({...e,env:e.variables},[]),r=Object.keys(c).filter(x=>Qt(x,c)),P=Object.fromEntries(Object.entries(e.env).filter(([x])=>!r.includes(
x))),$=x=>Mt.find(([k])=>k.test(x))?.[1]??Vt,T=x=>c[x]?`\${${x}}`:!(x in(0,yt.DD)({...e,env:{[x]:""}},[]))?$(x):`\${${x}:-${$(x)}}`,U=x=>({...o,env:{...Object.fromEntries(x.map(k=>[k,T(k)])),...o.env}}),
N=x=>()=>(0,A.C)({...e,env:P},U(x),h),L=te(o,e.cwd),B=r.filter(x=>new RegExp(String.raw`\b${x}\b`).test(L));let C;for(let x=1;;x++){const k=await vt(N(B),e).catch(H=>(h.throwIfAborted(),C??=H,(0,u.bD)(
H))),X=typeof k=="string"?[{answer:k,candidate:void 0}]:k.refusals,Q=H=>!B.includes(H)&&!P[H],Y=H=>r.includes(H)||Jt(H);let Z=X.flatMap(({answer:H})=>qt(H)).filter(Q).filter(Y);const J=X.find(({answer:H})=>it(
H))??X[0];if(Z.length===0&&J){const H=tt=>ne(N([...B,...tt]),J.candidate);Z=await ee(r.filter(Q),J.answer,H)}if(Z.length>0&&x<Ft)B.push(...new Set(Z));else{if(typeof k=="string")throw C;return{...k,spec:U(
B),madeUp:B.filter(H=>!c[H])}}}}function Qt(e,o){return/^[A-Za-z_]\w*$/.test(e)&&(0,wt.o0)({[e]:o[e]}).length>0}function Jt(e){return!Xt.test(e)&&((0,wt.n0)(e)||Mt.some(([o])=>o.test(e)))}function qt(e){
return Yt.test(e)?(e.match(zt)??[]).map(o=>o.toUpperCase()):[]}function te({args:e},o){const h=c=>{try{const r=(0,a.statSync)(c);return r.isFile()&&r.size<=Gt?(0,a.readFileSync)(c,"utf8"):""}catch{return""}};
return e.map(c=>h((0,s.resolve)(o,c))).join(`
`)}async function ee(e,o,h){if(e.length===0)return[];const c=$=>$.replace(/[\w-]*\d[\w-]*/g,""),r=c(await h(e));if(r===c(o))return[];if(e.length===1)return e;const P=[];for(const $ of e.slice(0,Ht))c(
await h(e.filter(T=>T!==$)))!==r&&P.push($);return P}async function ne(e,o){try{const[h]=await ct(e,o?[o]:[],await e());return h&&"answer"in h?h.answer:""}catch(h){return(0,u.bD)(h)}}var se=t(11514),et=t(
54114),oe=t(14439),ot=t(85810);const bt=[{programs:/^(?:node|npx|npm|pnpm|yarn|bunx?|tsx)$/,files:["package.json"],toolchain:ie},{programs:/^(?:uvx?|poetry|python[\d.]*)$/,files:["pyproject.toml","req\
uirements.txt","setup.py"],toolchain:ae},{programs:/^go$/,files:["go.mod"],toolchain:ce},{programs:/^cargo$/,files:["Cargo.toml"],toolchain:ue}],rt={uses:"actions/setup-node@v6",with:{"node-version":24}},
lt={uses:"oven-sh/setup-bun@v2"},Pt={uses:"actions/setup-python@v6",with:{"python-version":"3.13"}},Dt={uses:"astral-sh/setup-uv@v7"};function re(e,o,{command:h="",args:c}){const r=B=>[e,o].some(C=>(0,a.
existsSync)((0,s.join)(C,B))),P=(0,s.basename)(h).replace(/\.(?:exe|cmd)$/,""),$=bt.find(({programs:B})=>B.test(P)),T=bt.filter(({files:B})=>B.some(r)),U=T.findLast(({files:B})=>B.some(C=>(0,a.existsSync)(
(0,s.join)(e,C))))??T.at(-1),N=/^(?:node|npx)$/.test(P)&&!r("package.json")?U:$??U;return h&&N&&!(0,j.startsContainer)(h)?N.toolchain({cwd:e,repository:o,command:h,program:P,args:c,has:r}):{steps:[],note:h&&
!$?'Add the steps that build your server to the workflow, and the same command as "setup" in mcp-eval.yaml.':void 0}}function ie({cwd:e,repository:o,command:h,program:c,has:r}){const[P,$]=[jt(e),jt(o)],
T=c.startsWith("bun")?lt:rt;if(!r("package.json"))return{steps:[T]};const U=(0,_.OW)(P.scripts)&&!!P.scripts.build,N=(0,oe.tZ)(e).includes(h)?" && npm link --ignore-scripts":"",L=(C,x,k)=>({steps:[...new Set(
[...k,T])],setup:`${x}${U?` && ${C} run build`:""}${N}`}),B=String(P.packageManager??$.packageManager);if(r("bun.lock")||r("bun.lockb"))return L("bun","bun install --frozen-lockfile",[lt]);if(r("pnpm-\
lock.yaml")||B.startsWith("pnpm")){const C={uses:"pnpm/action-setup@v4",...$.packageManager?{}:{with:{version:10}}};return L("pnpm","pnpm install",[C,rt])}return r("yarn.lock")?L("yarn","yarn install",
[rt,{run:"corepack enable"}]):(0,a.existsSync)((0,s.join)($.workspaces?o:e,"package-lock.json"))?L("npm","npm ci",[rt]):T===lt?L("bun","bun install",[]):L("npm","npm install",[])}function ae({cwd:e,repository:o,
command:h,program:c,has:r}){const P=dt((0,s.join)(e,"pyproject.toml")),$=/^(.+)\/bin\/[^/]+$/.exec(h)?.[1],T=!$&&!/^(?:uvx?|poetry)$/.test(c),U=r("uv.lock")||c.startsWith("uv");if(c==="poetry"||!U&&(r(
"poetry.lock")||P.includes("[tool.poetry"))){const k=/^(?:\[[\w.]+\.scripts\]|packages *=)/m.test(P)||(0,a.existsSync)((0,s.join)(e,"src")),X=$?"POETRY_VIRTUALENVS_IN_PROJECT=true ":"",Q=["pipx instal\
l poetry",...T?["poetry config virtualenvs.create false"]:[]];return{steps:[Pt,{run:Q.join(" && ")}],setup:`${X}poetry install${k?"":" --no-root"}`}}const N=(0,a.existsSync)((0,s.join)(e,"requirements\
.txt")),L=P.includes("[build-system]")||(0,a.existsSync)((0,s.join)(e,"setup.py")),B=N||L&&!P.includes("[tool.uv");if(U||r("pyproject.toml")&&!B){const k=r("uv.lock")?"uv sync --locked":"uv sync",X=(0,a.
existsSync)((0,s.join)(e,"uv.lock"))||!r("uv.lock")?$t(o,e):"",Q={"activate-environment":!0,...X&&{"working-directory":X}},Y=N&&c==="uv"?"uv venv --allow-existing && uv pip install -r requirements.txt":
void 0;return{steps:[T?{...Dt,with:Q}:Dt],setup:r("pyproject.toml")?k:Y}}const C=`${N?" -r requirements.txt":""}${L?" -e .":""}`,x=$?`python3 -m venv ${(0,ot.e)($)} && ${(0,ot.e)(`${$}/bin/pip`)}`:"pi\
p";return{steps:[Pt],setup:C?`${x} install${C}`:void 0}}function ce({cwd:e,repository:o,command:h,program:c,has:r}){const P=(0,a.existsSync)((0,s.join)(e,"go.mod"))?$t(o,e):"",T=[{uses:"actions/setup-\
go@v6",with:r("go.mod")?{"go-version-file":s.posix.join(P,"go.mod")}:{"go-version":"stable"}}];if(c==="go")return{steps:T,setup:r("go.mod")?"go build ./...":void 0};const U=(0,a.existsSync)((0,s.join)(
e,"cmd"))?(0,a.readdirSync)((0,s.join)(e,"cmd")):[],N=(0,a.readdirSync)(e).some(C=>C.endsWith(".go")&&/^package main\b/m.test(dt((0,s.join)(e,C)))),L=U.includes(c)?c:!N&&(U.find(C=>/mcp|server/.test(C))??
U[0]),B=L?(0,ot.e)(`./cmd/${L}`):".";return{steps:T,setup:h===c?`go install ${B}`:`go build -o ${(0,ot.e)(h)} ${B}`}}function ue({command:e,program:o,args:h,has:c}){const r=c("Cargo.lock")?" --locked":
"";if(e===o&&o!=="cargo")return{steps:[],setup:`cargo install --path .${r}`};const P=e.includes("/release/")||h.includes("--release")||h.includes("-r");return{steps:[],setup:`cargo build${P?" --releas\
e":""}${r}`}}function $t(e,o){return(0,s.relative)(e,o).replaceAll(s.sep,"/")}function dt(e){return(0,a.existsSync)(e)?new TextDecoder().decode((0,a.readFileSync)(e)):""}function jt(e){const o=(0,_.qF)(
dt((0,s.join)(e,"package.json")));return(0,_.D7)(o)}const le={name:"refuses-unknown-resource",kind:"resource",target:"mcp-eval://no-such-resource",input:{},expect:{error:!0}},de="true";async function fe(e,o,h){
const{cwd:c,config:r,settings:P}=e,$=o.name?{spec:o,variables:{},notes:[]}:(0,se.W)(o,c,e.variables),T={...e.variables,...$.variables},U=(0,a.existsSync)((0,s.resolve)(c,P.fixtures))?(await(0,l.b)(c,P.
fixtures,r)).fixtures:[],{spec:N,starters:L,madeUp:B}=await pe({...e,variables:T},$.spec,h);h.throwIfAborted();const C=await me(c),x=re(c,C.root,N),k={...x,setup:r.settings.setup??x.setup},X=k.setup??
de,Q=N.command!==void 0&&!(0,j.startsContainer)(N.command),Y=(0,et.H9)(N),Z=r.servers.find(V=>(0,_.dj)((0,et.H9)(V))===(0,_.dj)(Y)),J=N.name??Z?.name,H=!r.file||typeof r.server=="object"&&r.server===(Z??
o),tt=P.fixtures===f.a$.fixtures?void 0:P.fixtures,nt=[...new Set([...Object.keys((0,d.i7)(N,T).passed),...(0,d.i7)(N,{}).unset])],Oe=r.file?{config:e.options.config,fixtures:tt,setup:r.settings.setup?
void 0:X}:{},ve=(0,s.resolve)(C.root,`.github/workflows/mcp-eval${C.folder&&`-${ft(C.folder)}`}.yml`),pt=(V,_t,mt="written")=>({path:(0,p.projectPath)(c,V),state:Ee((0,s.resolve)(c,V),_t)?mt:"kept"}),
ye=[pt(r.file??"mcp-eval.yaml",(0,et.Ze)({server:J??_e(c),definition:J?void 0:Y,fixtures:tt,setup:X,canProbe:Q})),...he(L.every(({draft:V})=>V)?[le,...L]:L).map(V=>{const _t=U.find(({name:Me})=>Me===V.
name)?.file??`${P.fixtures}/${V.name}.yaml`,mt=(0,et.Ef)(V,H?void 0:J??Y,(0,d.i7)(N,{}).unset);return pt(_t,mt,V.draft?"draft":"written")}),pt(ve,(0,et.EY)({...C,toolchain:k,secrets:nt,inputs:Oe}))],we=[
...new Set($.notes),B.length>0&&`The server wants ${B.join(", ")}, so its "env" has made-up values, which do for probes.`,k.note,nt.length>0&&`Add these repository secrets for the workflow: ${nt.map(et.
OM).join(", ")}.`,r.file&&Q&&!P.probe&&`To have every tool called, add "probe: true" to ${r.file}.`,!N.command&&"The workflow tests whatever answers at that URL. To test a pull request's own code, giv\
e the server a command as well.",et.hr.startsWith("org/")&&`In the workflow, replace "org" in ${et.hr} with the owner of the repository that you took this from.`];return{files:ye,notes:we.filter(V=>typeof V==
"string"&&V!=="")}}async function pe(e,o,h){return o.command&&!o.name?Zt(e,o,h):{spec:o,madeUp:[],...await vt(()=>(0,A.C)(e,o,h),e)}}function _e(e){const o=ft((0,s.basename)(e));return o===n.Nc?"serve\
r":o}async function me(e){const o=(...$)=>(0,v.$Y)(e,$).catch(()=>""),h=(await o("rev-parse","--show-prefix")).replace(/\/$/,""),c=(await o("symbolic-ref","--short","refs/remotes/origin/HEAD")).replace(
"origin/",""),r=(await o("branch","--list","--format=%(refname:short)","main","master")).split(`
`)[0],P=c||r||await o("branch","--show-current")||"main";return{root:(0,s.resolve)(e,await o("rev-parse","--show-cdup")),folder:h,branch:P}}function ft(e){return e.replace(/[^\w-]+/g,"-").replace(/^[_-]+|-+$/g,
"").slice(0,80)||"server"}function he(e){const o=new Set;return e.map(h=>{const c=ft(h.name);let r=c;for(let P=2;o.has(r.toLowerCase());P++)r=`${c}-${P}`;return o.add(r.toLowerCase()),{...h,name:r}})}
function Ee(e,o){return(0,a.existsSync)(e)?!1:((0,O.vK)(e,o),!0)}async function ge(e,o){const h=await(0,D.w)(o),{files:c,notes:r}=await fe(h,await(0,D.N)(e,o,h),(0,E.P)());for(const{path:T,state:U}of c)
(0,g.cv)(`${U==="kept"?"kept ":"wrote"} ${T}${U==="draft"?" (draft)":""}`);const P=c.filter(({state:T})=>T==="draft").length,$=[...P>0?[`${(0,b.U9)(P,"draft")} will not run until you finish ${P===1?"i\
t":"them"}; a comment at the top says what is missing.`]:[],...r,'Next: "mcp-eval run", then commit these files.'];return(0,g.cv)(`
${$.join(`
`)}`),!0}}),38010:((F,I,t)=>{t.d(I,{r:()=>l});var E=t(48161),b=t(69924),D=t(98260),g=t(59553);const a=3,s=12,j=8,A=/^[A-Za-z][a-z']{0,13}[.,:!?]?$/,p=/^[A-Za-z][a-z_-]*(?:[A-Z][a-z]+)*$/,f=/^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|morning|afternoon|evening|linux|darwin|windows|macos)$/,
n=/secret|token|pass(?:word|phrase)|credential|key/i;function l(w,y,[i,u],S){const m=(0,b.o_)(i),R=(0,g.qF)(i.output)===void 0&&!n.test(w)?v(i.output,u.output,y,S):void 0,W=Object.entries(y).filter(([
z,G])=>typeof G!="object"&&(0,g.OW)(m)&&m[z]===G&&(0,D.v9)((0,b.o_)(u),{[z]:G})),K={...R&&{output_contains:R},...W.length>0&&{json_match:Object.fromEntries(W)},...m!==void 0&&d(m,(0,b.o_)(u))&&{schema_match:O(
m,(0,b.o_)(u),S,1)}};return Object.keys(K).length>0?K:i.output.trim()===""?{}:{output_matches:String.raw`\S`}}function d(w,y){return w!==null&&y!==null&&typeof w==typeof y&&Array.isArray(w)===Array.isArray(
y)}function O(w,y,i,u){if(Array.isArray(w))return{type:"array"};if(!(0,g.OW)(w))return{type:typeof w};const S=Object.keys(w),m=S.length<=s&&S.every(K=>p.test(K)&&!_(K,i)),M=(0,g.D7)(y),R=Object.entries(
w).filter(([K])=>m&&u<=a&&K in M);if(R.length===0)return{type:"object"};const W=R.filter(([K,z])=>d(z,M[K])).map(([K,z])=>[K,O(z,M[K],i,u+1)]);return{type:"object",required:R.map(([K])=>K),properties:Object.
fromEntries(W)}}function v(w,y,i,u){const S=W=>(/^[\s#]*(.*)/.exec(W)?.[1]??"").split(" ",j),m=S(y),M=new Set(Object.values(i).map(String)),R=[];for(const W of S(w)){const K=W.replace(/[.,:!?]$/,""),z=R.
some(q=>q.endsWith(":")||n.test(q)),G=A.test(W)&&!z&&!f.test(K.toLowerCase())&&!_(K,u);if(W!==m[R.length]||!(G||M.has(K)))break;R.push(W)}return R.length>1||R[0]?.endsWith(":")?R.join(" "):void 0}function _(w,y){
const i=[(0,E.hostname)(),...Object.values(y)].map(u=>u?.toLowerCase());return w in y||i.some(u=>u===w.toLowerCase()||u?.startsWith(`${w.toLowerCase()} `))}}),11514:((F,I,t)=>{t.d(I,{W:()=>a});var E=t(
76760),b=t(65328),D=t(51917),g=t(11816);function a(s,j,A){const p=[s.command??"",...s.args,s.url??""],f=[...p,...Object.values(s.headers)],n=m=>f.some(M=>m.length<12?M===m:M.includes(m)),O=[...Object.
entries(s.headers).flatMap(([m,M])=>(0,b.n0)(m)?[M.replace(/^(?:bearer|basic|token) +/i,"")]:(0,b.o0)({[m]:M})),...(0,b.T_)(p),...(0,b.o0)(A).filter(n)].filter(m=>m&&!m.includes("${")).sort((m,M)=>M.length-
m.length),v={},_=[],w=m=>{const M=Object.entries({...A,...v}).find(([,W])=>W===m)?.[0],R=M??`SERVER_SECRET_${Object.keys(v).length+1}`;return M||_.push(`A secret was written as \${${R}}. Set that vari\
able, or put it in .env, before you run.`),v[R]=m,`\${${R}}`},y=new RegExp(O.map(m=>m.length<6?`(?<=^| )${(0,g.$)(m)}$`:(0,g.$)(m)).join("|")||"(?!)","g"),i=m=>{const[,M,R=""]=/^(--?[\w-]+=)(.+)$/s.exec(
m)??[];if(M)return M+i(R);if(!(0,E.isAbsolute)(m))return m;const W=(0,E.relative)(j,m);return W.split(E.sep)[0]!==".."&&!(0,E.isAbsolute)(W)?W===""?".":`./${W.replaceAll(E.sep,"/")}`:(_.push(`${m} is \
outside this project, so CI may not have it. For a folder to work in, use "{{tmp}}".`),m)},u=s.command===process.execPath?"node":s.command;return{spec:(0,D.oS)({...s,command:u},m=>i(m.replace(y,w))),variables:v,
notes:_}}}),54114:((F,I,t)=>{t.d(I,{EY:()=>f,Ef:()=>s,H9:()=>g,OM:()=>p,Ze:()=>a,hr:()=>j});var E=t(38815);function b(n,l){const d=new E.yo(n,{aliasDuplicateObjects:!1});return d.commentBefore=l?.replace(
/^/gm," ")??null,(0,E.YR)(d,{Seq(O,v){const _=v.toJSON();v.flow=_.every(w=>typeof w!="object")&&_.join().length<80},Map(O,v){v.flow=v.items.length===1&&typeof v.get("type")=="string"}}),d.toString({lineWidth:0,
nullStr:"",flowCollectionPadding:!0}).replace(/\[ (.*) \]$/gm,"[$1]")}const D=n=>Object.keys(n).length>0?n:void 0;function g({command:n,args:l,env:d,url:O,headers:v}){const _={command:n,args:D(l),env:D(
d),url:O,headers:D(v)};return Object.fromEntries(Object.entries(_).filter(([,w])=>w!==void 0))}function a({server:n,definition:l,fixtures:d,setup:O,canProbe:v}){const _=[...v?["probe calls every tool \
in a sandbox, with made-up keys and no network."]:[],"isolation: auto lets the cases that only read share one server process.","setup builds the base commit, for a comparison when no run of it is stor\
ed."],w=l&&{[n]:l};return b({servers:w,server:n,fixtures:d,probe:v||void 0,isolation:"auto",setup:O},_.join(`
`))}function s({name:n,kind:l,target:d,input:O,expect:v,draft:_},w,y=[]){const i={id:l==="resource"?"read":"call",[l]:d,input:D(O),expect:D(v)},u=_&&`${_}
To finish it, add what you expect, such as "expect: { output_contains: \u2026 }", and remove "draft".`;return b({name:n,server:w,needs_env:D(y),draft:_?!0:void 0,steps:[i]},u)}const j="org/mcp-eval-ac\
tion@v1",A={name:"Prepare the sandbox",run:["sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap",`sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
`].join(`
`)};function p(n){return/^GITHUB_(?!TOKEN$)/i.test(n)?`MCP_${n}`:n}function f({branch:n,folder:l,toolchain:d,secrets:O,inputs:v}){const _=l?{"working-directory":l}:{},w=Object.entries({..._,...v}).filter(
([,u])=>u),y=Object.fromEntries(O.map(u=>[u,`\${{ secrets.${p(u)} }}`])),i=[{uses:"actions/checkout@v7",with:{"persist-credentials":!1}},...d.steps,A,...d.setup?[{run:d.setup,..._}]:[],{uses:j,with:w.
length>0?Object.fromEntries(w):void 0,env:O.length>0?y:void 0}];return b({name:l?`MCP evals (${l})`:"MCP evals",on:{pull_request:{types:["opened","synchronize","reopened","labeled","unlabeled"]},merge_group:null,
push:{branches:[n]}},permissions:{actions:"read",contents:"read","pull-requests":"write"},jobs:{evals:{"runs-on":"ubuntu-latest",steps:i}}})}}),68445:((F,I,t)=>{t.d(I,{y:()=>g});var E=t(73024),b=t(78552);
const D=1;function g(a){const s=(0,E.fstatSync)(D);if(process.stdout.isTTY||!(s.isFile()||s.isCharacterDevice())){process.stdout.write(a);return}try{(0,E.writeFileSync)(D,a)}catch(j){throw new b.eb(`C\
annot write the output: ${(0,b.bD)(j)}`)}}}),26831:((F,I,t)=>{t.d(I,{N:()=>j,w:()=>s});var E=t(46384),b=t(72932),D=t(85229),g=t(78552),a=t(10765);function s(p){const f=(0,b.P$)((n,l)=>(0,a.WV)(p,n,l));
return(0,E.openProject)({cwd:process.cwd(),env:process.env,config:p.config,overrides:f})}async function j([p,...f],{url:n,server:l,header:d=[]},{cwd:O,config:v}){const _=p!==void 0||n!==void 0;if(_&&l!==
void 0)throw new g.eb("Give either --server, or a command or --url, not both.");if(d.length>0&&n===void 0)throw new g.eb("--header needs --url.");if(_)return{command:p,args:f,url:n,env:{},headers:Object.
fromEntries(d.map(A))};if(l!==void 0)return(0,D.Fm)(l,O,v);if(typeof v.server=="object")return v.server;const[w,...y]=v.servers;if(w&&y.length===0)return w;throw new g.eb("Say which server: -- COMMAND\
 [ARGS\u2026], --url URL or --server NAME.")}function A(p){const[,f,n]=/^\s*([\w-]+)\s*:\s*(.*?)\s*$/.exec(p)??[];if(f===void 0||n===void 0)throw new g.eb('--header must be "Name: value", in quotes.');
return[f,n]}}),84980:((F,I,t)=>{t.d(I,{R8:()=>s,Rh:()=>j,cv:()=>a});var E=t(39798),b=t(12563),D=t(6667),g=t(68445);function a(A){(0,g.y)(`${(0,D.F0)(A)}
`)}function s(A){j({type:"notice",message:A})}function j(A){const p=(0,b.o)(A,(0,E.cE)(process.stderr));p!==void 0&&process.stderr.write(`${p}
`)}}),96639:((F,I,t)=>{t.d(I,{$z:()=>g,Po:()=>A,V2:()=>a,zO:()=>j});var E=t(67637),b=t(54090),D=t(28139);const g=n=>(0,D.s)(n).slice(0,2),a=n=>n==="enum"||n==="const",s=n=>n.slice(-2).join(`
`);function j(n,l,d=[]){if(typeof n=="string")return l(n,d);if(Array.isArray(n))return n.map(v=>j(v,l,d));if(typeof n!="object"||n===null)return n;const O=Object.entries(n).map(([v,_])=>[v,j(_,l,[...d,
v])]);return Object.fromEntries(O)}function A(n,l){const[d,O]=[f(n),f(l)];return[p(n,d,O,l.hidden_values),p(l,O,d,n.hidden_values)]}function p(n,l,d,O){const v=new Map;for(const[_,w]of d){const y=a(_.
split(`
`).at(-1))?O:void 0,i=[...w].filter(S=>S.includes(E.RG)),u=i.length>0?[...l.get(_)??[]].filter(S=>!w.has(S)):[];for(const S of i.filter(m=>!l.get(_)?.has(m))){const m=y?u.filter(M=>y.includes(g(M))&&(0,E.
er)(M,S,E.vE)===S):u.filter(M=>(0,E.er)(M,S)===S).slice(0,1);for(const M of m)v.set(`${_}
${M}`,S)}}return v.size===0?n:j(n,(_,w)=>v.get(`${s(w)}
${_}`)??_)}function f(n){const l=new Map,d=[[n,[]]];for(const[O,v]of d)if(typeof O=="string"&&(0,b.ph)(l,s(v),()=>new Set).add(O),!(typeof O!="object"||O===null))for(const[_,w]of Object.entries(O))d.push(
[w,Array.isArray(O)?v:[...v.slice(-1),_]]);return l}}),61565:((F,I,t)=>{t.d(I,{$J:()=>E,Tq:()=>b,j6:()=>D});const E={crash:"probe-crash",hang:"probe-hang",invalid:"probe-output-schema"};function b(g,a){
return(g?.servers??[]).flatMap(({server:s,faults:j})=>j.flatMap(A=>{const p=a[A.rule]??"error";return p==="off"?[]:[{...A,level:p,server:s}]}))}function D(g){return Object.values(E).includes(g)}}),27859:((F,I,t)=>{
t.d(I,{j:()=>E});const E={"date-time":"2026-01-15T12:00:00Z",date:"2026-01-15",time:"12:00:00Z",email:"user@example.com",uri:"https://example.com/",url:"https://example.com/",uuid:"00000000-0000-4000-\
8000-000000000000"}}),64997:((F,I,t)=>{t.d(I,{P1:()=>s,XP:()=>g,_L:()=>j,be:()=>A});var E=t(59553),b=t(12315);const D=8;function g(p,f,n=0){if(!(0,E.OW)(p)||n>D)return[{}];const{$ref:l,allOf:d,anyOf:O,
oneOf:v,..._}=p,w=[...l===void 0?[]:[(0,b.c)(f,l)],...(0,E.Of)(d)],y=M=>g(M,f,n+1),m=[...w.map(y),(0,E.Of)(O??v).slice(0,12).flatMap(y)].filter(M=>M.length>0).reduce((M,R)=>M.flatMap(W=>R.map(K=>a(K,W))).
slice(0,12),[_]).flatMap(M=>Array.isArray(M.type)?M.type.map(R=>({...M,type:R})):[M]).filter(({type:M,not:R,const:W})=>M!=="null"&&W!==null&&!((0,E.OW)(R)&&Object.keys(R).length===0));return m.length>
0?m:[{const:null}]}function a(p,f){const n={...s(f),...s(p)};return{...p,...f,...Object.keys(n).length>0&&{properties:n},required:[...new Set([...(0,E.Of)(p.required),...(0,E.Of)(f.required)])]}}function s({
properties:p}){return(0,E.D7)(p)}function j(p){return typeof p.type=="string"?p.type:p.properties?"object":p.items?"array":["number","boolean"].find(f=>typeof p.default===f)??"string"}function A(p){const f=(O,v)=>typeof O==
"number"?O:v,[n,l]=[f(p.exclusiveMinimum,-1/0),f(p.exclusiveMaximum,1/0)],d=p.type==="integer"?1:Math.min(1,(Math.min(l,f(p.maximum,1/0))-Math.max(n,f(p.minimum,-1/0)))/4);return[Math.max(f(p.minimum,
-1/0),n+d),Math.min(f(p.maximum,1/0),l-d)]}}),12315:((F,I,t)=>{t.d(I,{c:()=>D});var E=t(41792),b=t(59553);function D(g,a){if(typeof a!="string"||!/^#(\/|$)/.test(a))return;let s=g;for(const j of a.split(
"/").slice(1)){const A=(0,E.unescape)(j).replaceAll("~1","/").replaceAll("~0","~");Array.isArray(s)?s=s[Number(A)]:s=(0,b.OW)(s)&&Object.hasOwn(s,A)?s[A]:void 0}return s}}),14439:((F,I,t)=>{t.d(I,{NT:()=>g,
b6:()=>j,bl:()=>A,tZ:()=>p});var E=t(73024),b=t(76760),D=t(59553);function g(f,n){const l=()=>{const O=n.flatMap(v=>a(v).map(_=>(0,b.join)(v,_)));return new Map([...f,...O].map(v=>[v,s(v)]))},d=l();return()=>{
const O=l();return[...d.keys(),...O.keys()].find(v=>d.get(v)!==O.get(v))}}function a(f){return(0,E.existsSync)(f)&&(0,E.statSync)(f).isDirectory()?(0,E.readdirSync)(f).filter(l=>l!=="__pycache__"):[]}
function s(f){if(!(0,E.existsSync)(f))return"";const n=(0,E.statSync)(f);return n.isFile()?`${n.ino} ${n.size} ${n.mtimeMs}`:a(f).join("/")}const j=f=>(0,E.existsSync)(f)?(0,E.readFileSync)(f,"utf8"):
"";function A(f,n){return["requirements.txt","poetry.lock","uv.lock","Pipfile.lock","environment.yml"].some(d=>j((0,b.join)(f,d))!==j((0,b.join)(n,d)))}function p(f){const n=_=>j((0,b.join)(f,_)),l=(_,w)=>Array.
from(n(_).matchAll(w),([,y=""])=>y),d=(0,D.qF)(n("package.json")),{bin:O,name:v}=(0,D.D7)(d);return[...(0,D.OW)(O)?Object.keys(O):O?[(0,b.basename)(String(v))]:[],...l("Cargo.toml",/^name\s*=\s*"(.+?)"/gm),
...l("go.mod",/^module\s+(?:\S+?\/)*?([^/\s]+)(?:\/v\d+)?\s*$/gm),...["cmd","src/bin","crates"].flatMap(_=>a((0,b.join)(f,_)).map(w=>(0,b.parse)(w).name)),...l("pyproject.toml",/^"?([\w.-]+)"?\s*=\s*"[\w.]+:[\w.]+"/gm)].
filter(_=>/^\w[\w.+-]*$/.test(_))}}),22557:((F,I,t)=>{t.d(I,{C:()=>p});var E=t(91307),b=t(2657),D=t(59706),g=t(47306),a=t(56247),s=t(31589),j=t(78552),A=t(39201);async function p(f,n,l,d){const O={...f.
config,servers:[n]},_=(0,E.n)({fixtures:[],selected:[],config:O,variables:f.variables,captureIdle:!0}).idle[0],w=await(0,A.y)(f),y=(0,A.sD)(f,w,[n]),i=(G,q)=>{throw l?.throwIfAborted(),new j.eb([y.text(
(0,j.bD)(G)),(0,b.RB)(q,y)].filter(Boolean).join(`
`))},u={...f.settings,probe:!1},S={...f,settings:u,env:(0,A.DD)(f,w),redactor:y,signal:l},m={fixture:(0,s.DI)(_.id),servers:[_]},{surroundings:M,close:R}=await(0,a.E)(m,S,{client:d}).catch(G=>i(G,"")),
W=async()=>(0,g.UD)((0,D.Fq)(_,M),S,M),{connection:K,log:z}=await W().catch(async G=>(await R(),i(G,G instanceof g.D4?G.log:"")));return{...K,redactor:y,upstream:M.upstream,contract:G=>K.contract(G).catch(
q=>i(q,z())),close:()=>K.close().finally(R)}}}),85810:((F,I,t)=>{t.d(I,{e:()=>g,n:()=>D});var E=t(72932),b=t(39201);function D(a,s){const{options:j,settings:A}=a,{history_dir:p,db:f,setup:n,...l}=j.overrides??
{},d=s.state==="found"?s.record:void 0,O=d?.commit&&!d.dirty?{base:d.commit.slice(0,12),setup:j.overrides?.setup}:{baseline:d?.run_id},v={config:j.config,...l,...O},_=Object.entries(v).flatMap(([w,y])=>{
if(w==="probe")return y?"--probe":"--no-probe";const i=w==="fixtures"?A.fixtures:String(y)||"none";return y===void 0?[]:[`--${(0,E.fS)(w)}`,g(i)]});return(0,b.sD)(a).text(["mcp-eval run",..._].join(" "))}
function g(a){return/^[\w./:=,@+-]+$/.test(a)?a:`'${a.replaceAll("'",String.raw`'\''`)}'`}}),39798:((F,I,t)=>{t.d(I,{$b:()=>v,XG:()=>l,Yj:()=>_,cE:()=>n,qV:()=>f,wh:()=>d,y9:()=>w});var E=t(57975),b=t(
6667),D=t(84097);const g={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},a=60,s=25,j=200,A=10,p=100,f=(y,i)=>i;function n(y){const{FORCE_COLOR:i}=process.env;return i===void 0?y.isTTY===
!0&&y.hasColors():!/^(?:0|false)$/.test(i)}function l(y){return y?(i,u)=>(0,E.styleText)(g[i],u,{validateStream:!1}):f}function d(y,i){return y.map(u=>{const S=(0,b.jQ)((0,D.Cp)(u));return typeof u=="\
string"?S:i("name"in u?"strong":"quiet",S)}).join("")}function O(y){return y.map(i=>`  ${i}`)}function v(y,i){const u=y.map(m=>m.map(M=>d(M,f))),S=(u[0]??[]).map((m,M)=>Math.max(...u.map(R=>R[M]?.length??
0)));return u.map((m,M)=>{const R=m.map((W,K)=>W.padEnd(S[K]??0)).join("   ");return M===0?i("quiet",R.trimEnd()):R.trimEnd()})}function _(y,i){switch(y.kind){case"text":return[d(y.text,i)];case"table":
return O(v(y.rows,i));case"code":return(0,D.TV)(y,a).map(u=>`${i("quiet","\u2502")} ${u}`);case"file":{const u=(0,D.c0)(y);return u.length<=s&&u.every(m=>m.length<=j)?[i("quiet",`${y.title}:`),...O(u)]:
[i("quiet",`${y.title}: in the JSON and HTML reports.`)]}case"diff":return O((0,D.TV)(y,a).map(u=>{const S=(0,D.gG)(u);return S?i(S,u):u}))}}function w({title:y,tone:i,folded:u,items:S},m){const M=S.slice(
0,u?A:p),R=M.flatMap((W,K)=>{const z=(W.details?.()??[]).flatMap(q=>_(q,m)),G=z.length>0&&K<M.length-1?[""]:[];return[...O([d(W.title,m),...O(z)]),...G]});return M.length<S.length&&R.push(m("quiet",` \
 and ${S.length-M.length} more, which --format html lists`)),[m(i,u?y:m("strong",y)),...R]}}),12563:((F,I,t)=>{t.d(I,{o:()=>a});var E=t(50110),b=t(39798),D=t(6667),g=t(88519);function a(s,j){const A=(0,b.
XG)(j);if(s.type==="notice")return A("warn",(0,D.F0)(s.message));if(s.type==="run-started")return s.total>1?A("quiet",`Running ${(0,E.U9)(s.total,"case")}`):void 0;const{result:p,done:f,total:n}=s,{mark:l,
tone:d,word:O}=g.f[p.status],v=[...d==="good"?[]:[O],...(0,g.PC)(p),(0,g.p0)(p.duration_ms)],_=A("quiet",`${String(f).padStart(String(n).length)}/${n}`),w=(0,b.wh)([p.case_name],A);return(0,D.pq)(`${A(
d,l)} ${_} ${w} ${A("quiet",`(${v.join(", ")})`)}`)}}),6667:((F,I,t)=>{t.d(I,{F0:()=>A,jQ:()=>s,pq:()=>j});var E=t(59553);const b=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
D=String.raw`\p{Default_Ignorable_Code_Point}`,g=new RegExp(String.raw`^([\t\p{Zs}${D}]*:)(?=${D}*:.*:${D}*:)`,"gmu"),a=new RegExp(String.raw`(#${D}*#${D}*(?:vso)?)\[`,"gu");function s(p){return p.replace(
b,f=>f==="\r"?"\\r":(0,E.Vg)(f))}function j(p){return p.replace(g,"$1\\").replace(a,"$1\\[")}function A(p){return j(s(p.replaceAll(`\r
`,`
`)))}}),84097:((F,I,t)=>{t.d(I,{Cp:()=>s,TV:()=>v,Xe:()=>A,c0:()=>_,gG:()=>y,m8:()=>n,n8:()=>p,wW:()=>f});var E=t(50110),b=t(6667);const D=2e3,g=200,a=500;function s(i){return typeof i=="string"?j(i,D):
"name"in i?j(i.name,g):j(i.place,a)}function j(i,u){return(0,E.$Q)(i,u).replace(/\r?\n|\t/g," ")}function A(i){return i.flatMap(u=>typeof u!="string"?[{text:s(u),code:!0}]:s(u).split(/`([^`]+)`/).map(
(S,m)=>({text:S,code:m%2===1})))}function p(...i){return{kind:"text",text:i}}function f(i,u){const[S="",...m]=u.trim().split(/\r?\n/),M=m.length>0?[{kind:"code",text:m.join(`
`)}]:[];return[p(...i,S),...M]}function n(i,u,S,m){return{title:(0,E.U9)(i.length,S,m),tone:u,folded:u==="good"||u==="quiet",items:i}}const l=500;function d(i,u){return i.kind==="diff"?0:i.tail?u:Math.
floor(u/2)}function O(i,u){return i.length<=u?i:`\u2026${i.slice(-u).replace(/^[\udc00-\udfff]/,"")}`}function v(i,u){const S=i.text.replace(/\n$/,"").split(i.kind==="code"?/\r?\n/:`
`),m=S.length-u;m>1&&S.splice(u-d(i,u),m,`\u2026 ${m} lines left out`);const M=i.kind==="diff"?[`@@ -${i.from} +${i.to} @@`]:[],R=i.kind==="code"&&i.tail?O:E.$Q;return[...M,...S.map(W=>(0,b.jQ)(R(W,l)))]}
function _({text:i}){return i.trimEnd().split(`
`).map(b.jQ)}const w={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function y(i){return w[i.charAt(0)]}}),88519:((F,I,t)=>{t.d(I,{Ej:()=>j,Fb:()=>g,PC:()=>b,WR:()=>p,f:()=>E,fN:()=>A,p0:()=>s,t2:()=>D,
x8:()=>f});const E={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"\
!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function b({mode:n,reused:l,trials:d}){const O=[];return n==="simulation"&&O.push("simulated"),n==="transcript"&&O.push("recorded transcrip\
t"),l&&O.push("reused answers"),d&&d.total>1&&O.push(`${d.passed} of ${d.total} trials passed, ${d.required} required`),O}function D(n,...l){const d=[...l,...b(n)];return[{name:n.case_name},d.length>0?
` (${d.join(", ")})`:""]}function g(n,l){return[{name:n}," \u203A ",{name:l}]}function a(n,l){return Number(n.toFixed(l))}function s(n){return n<999.5?`${Math.round(n)} ms`:`${a(n/1e3,1)} s`}function j(n){
return n<1e3?`${n} B`:`${a(n/1e3,1)} kB`}function A(n){return String(a(n,3))}function p(n){return`${a(n*100,1)} points`}function f(n,l=String){return n===0?"":`${n>0?"+":"\u2212"}${l(Math.abs(n))}`}}),
54090:((F,I,t)=>{t.d(I,{$z:()=>b,Oy:()=>D,ph:()=>E});function E(g,a,s){return g.has(a)||g.set(a,s()),g.get(a)}function b(g,a){const s=new Map;for(const j of g)E(s,a(j),()=>[]).push(j);return s}function D(g,a){
let s=0;for(;s<g.length&&g[s]===a[s];)s++;return s}}),99890:((F,I,t)=>{t.d(I,{P:()=>D,j:()=>b});var E=t(48161);class b extends Error{exitCode;constructor(a){super(`Stopped by ${a}`),this.exitCode=128+
E.constants.signals[a]}}function D(){const g=new AbortController;for(const a of["SIGINT","SIGTERM","SIGHUP"])process.on(a,()=>{const s=new b(a);g.signal.aborted&&process.exit(s.exitCode),g.abort(s)});
return g.signal}})};
