function u(e){let s=atob(e),n=new Uint8Array(s.length);for(let o=0;o<s.length;o++)n[o]=s.charCodeAt(o);return n}var f="https://runtime.invalid/",w=new Uint8Array([0,97,115,109,1,0,0,0]),b=`
import sys
shelved, current = {}, None
def switch(folder):
    global current
    if folder == current:
        return
    ours = [name for name in sys.modules if name.partition(".")[0] == "domino_widgets"]
    shelved[current] = {name: sys.modules.pop(name) for name in ours}
    sys.modules.update(shelved.get(folder, {}))
    sys.path[:] = [folder, *(each for each in sys.path if each != current)]
    current = folder
switch
`,c,m,i=new Map,h=Promise.resolve();function y(e){let s="text/javascript";return import(URL.createObjectURL(new Blob([e],{type:s}))).catch(()=>import(`data:${s},${encodeURIComponent(e)}`))}function g(){let e=[y("export {}"),WebAssembly.compile(w)];return Promise.all(e).then(Boolean,()=>!1)}async function v(e){self.fetch=async a=>{let l=`${a}`.slice(f.length),d=l.endsWith(".wasm")?"application/wasm":"application/octet-stream";return new Response(e[l],{headers:{"Content-Type":d}})};let s=a=>y(new TextDecoder().decode(e[a])),[{loadPyodide:n},o]=await Promise.all(["pyodide.mjs","pyodide.asm.mjs"].map(s));c=await n({indexURL:f,createPyodideModule:o.default}),m=c.runPython(b)}function x(e){let s=i.get(e)??`/engine${i.size}`;return i.has(e)||c.unpackArchive(u(e),"zip",{extractDir:s}),i.set(e,s),s}function P(e){let s,n,o="",a=()=>{},l=Promise.resolve(),d={isAllowed:g,async needsFiles(){let t=h,r=new Promise(p=>{a=()=>p(l.catch(()=>{}))});return h=t.then(()=>r),await t,!c},start(t){return l=v(t),l},load({engine:t,module:r}){a(),o=x(t),m(o),s=c.pyimport(r)},leave(){a(),e.close()},rehearse:({setup:t,language:r})=>s.rehearse(t,r),open(t){n=s.Hosted(t)},speak(t){n.language=t},handle:t=>n.handle(t),respond:t=>n.handle(t,r=>e.postMessage({early:r})),reply:()=>n.reply()};e.onmessage=async({data:{job:t,given:r}})=>{try{o&&m(o),e.postMessage({result:await d[t](r)})}catch(p){e.postMessage({cause:`${p}`.trim().split(`
`).at(-1)})}}}self.onmessage=({ports:[e]})=>P(e);
